const REFUSAL = /Requires (read|write|net|run|ffi|sys|import) access(?: to "(.*?)")?, /
// No program can run here, and Deno says only that it failed.
const SPAWN = /^(?:Command failed: |Failed to spawn ')([^\s']+)/
const IN_NODE: Record<string, string> = {
  read: 'FileSystemRead',
  write: 'FileSystemWrite',
  net: 'Net',
  run: 'ChildProcess',
}

type Failure = NodeJS.ErrnoException & { hostname?: string }

/** A denial of Deno's with the fields that Node gives its own. Any other failure stays as it is. */
export function asNodeDenial<T extends Failure>(failure: T): T {
  if (!process.versions.deno) return failure
  const denial = (permission?: string, resource?: string): T =>
    ({ code: 'ERR_ACCESS_DENIED', permission, resource }) as Partial<Failure> as T
  if (failure.code === 'EPERM' && failure.syscall === 'getaddrinfo')
    return denial('Net', failure.hostname)
  const [, program] = SPAWN.exec(String(failure.message)) ?? []
  if (program) return denial('ChildProcess', program)
  const [, kind, resource] = REFUSAL.exec(String(failure.message)) ?? []
  if (!kind) return failure.name === 'NotCapable' ? denial() : failure
  const isPath = resource && (kind === 'read' || kind === 'write')
  const { resolve } = process.getBuiltinModule('node:path')
  return denial(IN_NODE[kind], isPath ? resolve(resource) : resource)
}
