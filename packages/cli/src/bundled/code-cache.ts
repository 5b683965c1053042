import { accessSync, constants, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { Script } from 'node:vm'

const unsaved = new Map<string, Script>()

// By the end of the process, the functions that it called have been compiled too.
process.once('exit', () => unsaved.forEach(save))

/**
 * Gives the function that a script consists of, and keeps V8's compiled code for the next start of
 * the same `use`. V8 does not compare the source, so the file's name must change with its content.
 * The cache lies beside the file, where only those who could change the code itself can write.
 */
export function compileCached(filename: string, use: string): (...args: unknown[]) => unknown {
  const cache = `${filename}.${process.versions.v8}-${process.arch}-${use}.cache`
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: read(cache) })
  if (script.cachedDataRejected !== false) unsaved.set(cache, script)
  return script.runInThisContext()
}

function read(cache: string): Buffer | undefined {
  try {
    return readFileSync(cache)
  } catch {
    return undefined
  }
}

function save(script: Script, cache: string): void {
  // Containers that share an installation share process ids too, and V8 does not notice a torn cache.
  const draft = `${cache}.${Math.random().toString(36).slice(2)}.cache`
  try {
    accessSync(dirname(cache), constants.W_OK)
    try {
      writeFileSync(draft, script.createCachedData(), { flush: true, mode: 0o644 })
      renameSync(draft, cache)
    } finally {
      rmSync(draft, { force: true })
    }
  } catch {
    // A read-only or full installation compiles at each start.
  }
}
