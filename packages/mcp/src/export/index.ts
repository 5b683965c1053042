export { type Exported, type ExportOptions, exportPlugin } from './export.js'
export type { Variable } from './variables.js'
