import { readFileSync } from 'node:fs'
import ignore, { type Ignore } from 'ignore'
import { AddonError } from '../errors.js'

/** The first of these that a folder has is its ignore file. */
export const IGNORE_FILES = ['.addonignore', '.gitignore']

/** The `outer` rules, then those of the ignore file of the folder `prefix` (`''` or `a/b/`). */
export function withIgnoreFile(outer: Ignore | undefined, file: string, prefix: string): Ignore {
  const text = new TextDecoder().decode(readFileSync(file))
  // UTF-16, as PowerShell writes it, would match nothing and so ship what it was meant to hide.
  if (text.includes('\0')) {
    throw new AddonError('E_FILE_UNREADABLE', `${file} is not saved as UTF-8`, {
      hint: 'Save it as UTF-8.',
    })
  }
  const patterns = text.split(/\r?\n/).filter((line) => !/^#|^!?\/?\s*$/.test(line))
  // Letter case counts on every system, or one folder would have two digests.
  return ignore({ ignorecase: false, allowRelativePaths: true })
    .add(outer ?? [])
    .add(prefix === '' ? patterns : patterns.map((pattern) => fromRoot(pattern, prefix)))
}

/** Restates a nested file's pattern from the root, so that one list holds git's precedence. */
function fromRoot(pattern: string, prefix: string): string {
  const negation = pattern.startsWith('!') ? '!' : ''
  const glob = pattern.slice(negation.length)
  const anchored = glob.trimEnd().slice(0, -1).includes('/')
  const folder = prefix.replace(/[\\*?[]/g, '\\$&')
  return `${negation}/${folder}${anchored ? glob.replace(/^\//, '') : `**/${glob}`}`
}
