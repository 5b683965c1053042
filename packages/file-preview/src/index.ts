export { AddonError, isAddonError, type MaybePromise, type OptionHandle } from '@addons/core'
export { type Html, html, unsafeHtml, type View } from '@addons/core/view'
export { BaseFilePreview } from './base-file-preview.js'
export { fileView } from './file-view.js'
