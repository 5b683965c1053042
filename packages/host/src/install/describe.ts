import type { Installed } from '../registry/installed.js'
import { describeSource } from '../sources/parse.js'

/** Where an add-on came from, in words. */
export function sourceOf({ origin, dir }: Installed): string {
  return origin ? describeSource(origin) : dir
}
