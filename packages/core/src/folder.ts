import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The absolute path of a folder that is given as a path or as a `file:` URL. */
export function folderPath(dir: string | URL): string {
  return dir instanceof URL || dir.startsWith('file:') ? fileURLToPath(dir) : resolve(dir)
}
