export type { ApprovalRequest, Approve } from '../command.js'
export type { EnclosingTurn } from '../context.js'
export { oneAtATime } from '../kernel/approval.js'
export * from './agent-types.js'
export { parseArguments } from './arguments.js'
export { type Attached, readAttachments } from './attachments.js'
export { cut } from './characters.js'
export { type Cuts, type Fit, findFit, keepFit } from './fit.js'
export {
  assertImageSize,
  imagesOf,
  imageTypeOf,
  MAX_IMAGE_BYTES,
  MAX_IMAGES_PER_RESULT,
  toModelImage,
} from './images.js'
export { isNewCommand, SHORTCUT_POINT, type Shortcut } from './input.js'
export {
  ATTACHMENT_LIMIT,
  checkDocuments,
  type Material,
  quoteMaterial,
  withoutMaterial,
} from './material.js'
export { portableSchema } from './portable-schema.js'
export { prepare } from './prompt.js'
export { complete, parseModel, provideComplete } from './provider.js'
export { searchTools } from './search-tools.js'
export { commandReached, runToolCall } from './tool-call.js'
export { enclosingTurn, runTurn } from './turn.js'
export type * from './types.js'
