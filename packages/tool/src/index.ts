export {
  AddonError,
  Event,
  isAddonError,
  type OptionHandle,
  type Undo,
} from '@addons/core/internal'
export { type Html, html, unsafeHtml, type View } from '@addons/core/internal/view'
export { BaseTool } from './base-tool.js'
export type { LangMapping } from './lang-mappings.js'
export * from './types.js'
