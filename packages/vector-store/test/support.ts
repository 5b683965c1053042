import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** The path of every file below a folder. */
export const filesIn = (dir: string) =>
  readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .map((name) => join(dir, name))
    .filter((path) => statSync(path).isFile())
    .sort()
