import { describeSource } from '../sources/parse.js'
import type { Installed } from './installed.js'

/** Where an add-on came from, in words. */
export function sourceOf({ origin, dir }: Installed): string {
  return origin ? describeSource(origin) : dir
}
