export {
  AddonError,
  isAddonError,
  type MaybePromise,
  type OptionHandle,
} from '@addons/core/internal'
export { BaseLoader } from './base-loader.js'
export {
  LOADER_POINT,
  type LoadedDocument,
  type LoaderData,
  type LoaderType,
  type SourceArgs,
} from './contribution.js'
export type { ArgumentType } from './init-args.js'
export {
  createReader,
  type Piece,
  type Read,
  type ReadContext,
  type Reader,
  type TextReader,
} from './reader.js'
