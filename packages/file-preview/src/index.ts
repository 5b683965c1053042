export {
  AddonError,
  isAddonError,
  type MaybePromise,
  type OptionHandle,
} from '@addons/core/internal'
export { type Html, html, unsafeHtml, type View } from '@addons/core/internal/view'
export { BaseFilePreview } from './base-file-preview.js'
export { fileView } from './file-view.js'
