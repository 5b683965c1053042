import { isAbsolute, relative, sep } from 'node:path'

/** `path` from `dir`, with `/` on every system, or undefined if it lies outside. */
export function pathWithin(dir: string, path: string): string | undefined {
  const parts = relative(dir, path).split(sep)
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/')
}
