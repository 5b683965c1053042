// The copy of LlamaIndex that BaseStore uses. Another would not see the models that it supplies.
export * from 'llamaindex'
export { type ChunkIndex, indexFromChunks } from './llama/chunk-store.js'
