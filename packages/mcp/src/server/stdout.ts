import { Writable } from 'node:stream'

let claimed: Writable | undefined

/** Gives the only way to standard output: from now on, all other printing goes to standard error. */
export function claimStdout(): Writable {
  if (claimed) return claimed
  const { stdout, stderr } = process
  const write = stdout.write.bind(stdout)
  const own = new Writable({
    decodeStrings: false,
    write: (chunk, _encoding, done) => void write(chunk, done),
  })
  stdout.write = stderr.write.bind(stderr)
  // A failed write also reaches its callback, and so the claimed stream.
  stdout.on('error', () => {})
  claimed = own
  return own
}
