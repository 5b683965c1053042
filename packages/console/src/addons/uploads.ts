const UPLOAD_FOLDER = /^.*[\\/]uploads[\\/]zip-\w{6}[\\/]/

/** A source as people know it: for an upload, the name of their file. */
export function shownSource(source: string): string {
  return source.includes('://') ? source : source.replace(UPLOAD_FOLDER, '')
}
