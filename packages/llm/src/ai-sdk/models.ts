import type { EmbeddingModelV3, LanguageModelV3 } from '@ai-sdk/provider'

// The models of AI SDK 7 are described here, since the package with their types needs Node 22.

/** A language model of AI SDK 6 or 7. */
export type AiSdkModel =
  | LanguageModelV3
  | {
      /** That of AI SDK 7. */
      readonly specificationVersion: 'v4'
      /** Who serves it, and by which API. */
      readonly provider: string
      /** Streams an answer. */
      doStream(options: never): PromiseLike<object>
    }

/** An embedding model of AI SDK 6 or 7. */
export type AiSdkEmbeddingModel =
  | EmbeddingModelV3
  | {
      /** That of AI SDK 7. */
      readonly specificationVersion: 'v4'
      /** The most texts in one request. */
      readonly maxEmbeddingsPerCall: PromiseLike<number | undefined> | number | undefined
      /** Embeds texts. */
      doEmbed(options: never): PromiseLike<object>
    }
