export type { BaseEmbedding, LLM, VectorStoreIndex } from 'llamaindex'
export { BaseStore } from './base-store.js'
export * from './shapes.js'
export { assertWidth, toFloats } from './vectors.js'
