import { accessSync, constants, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { Script } from 'node:vm'

/**
 * Runs an ASCII script that is one function of `require` and `__filename`, and keeps V8's compiled
 * code for the next start of the same `use`. V8 does not compare the source, so the file's name must
 * change with its content. The cache lies beside the file, where only those who could change the
 * code itself can write.
 */
export function runCached(filename: string, use: string): void {
  const cache = `${filename}.${process.versions.v8}-${process.arch}-${use}.cache`
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: read(cache) })
  // By the end of the process, the functions that it called have been compiled too.
  if (script.cachedDataRejected !== false) process.once('exit', () => save(script, cache))
  script.runInThisContext()(createRequire(filename), filename)
}

function read(cache: string): Buffer | undefined {
  try {
    return readFileSync(cache)
  } catch {
    return undefined
  }
}

function save(script: Script, cache: string): void {
  const draft = `${cache}.${process.pid}.cache`
  try {
    accessSync(dirname(cache), constants.W_OK)
    writeFileSync(draft, script.createCachedData(), { flush: true })
    renameSync(draft, cache)
  } catch {
    // A read-only installation compiles at each start.
  }
}
