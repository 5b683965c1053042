export { type Reload, type WatchOptions, watch } from './feature.js'
export { type FolderWatch, type FolderWatchOptions, watchFolder } from './folder.js'
