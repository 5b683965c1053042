import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'

/**
 * The nearest folder, from `dir` upwards, whose `node_modules` has a package. Node's own resolver
 * will not do, for a package need not export its package.json, or anything.
 */
export function packageHolder(dir: string, name: string): string | undefined {
  if (existsSync(join(dir, 'node_modules', name, 'package.json'))) return dir
  return dirname(dir) === dir ? undefined : packageHolder(dirname(dir), name)
}
