import { Writable } from 'node:stream'
import type { Output } from './output.js'

/** What readline draws on. The process's own stream would have its escapes stripped. */
export function echoTo(output: Output, hidden = false): Writable {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      if (!hidden) output.raw(chunk)
      done()
    },
  })
  return Object.defineProperty(stream, 'columns', { get: () => output.columns })
}
