export { toLlamaEmbedding } from './embedding.js'
export { type Ask, toLlamaLLM } from './llm.js'
