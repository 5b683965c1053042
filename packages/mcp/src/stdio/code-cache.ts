import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Script } from 'node:vm'

/**
 * Runs a CommonJS bundle, and keeps V8's compiled code for the next start. V8 does not compare the
 * source, so the file's name must change with its content. The cache lies beside the file, where
 * only those who could change the code itself can write.
 */
export function requireCached(url: URL): unknown {
  const filename = fileURLToPath(url)
  const cache = join(`${filename}.cache`, `${process.versions.v8}-${process.arch}`)
  const source = `(function (module, require) {${readFileSync(filename, 'utf8')}\n})`
  const script = new Script(source, { filename, cachedData: read(cache) })
  // By the end of the process, the functions that it called have been compiled too.
  if (script.cachedDataRejected !== false) process.once('exit', () => save(script, cache))
  const module = { exports: {} }
  script.runInThisContext()(module, createRequire(filename))
  return module.exports
}

function read(cache: string): Buffer | undefined {
  try {
    return readFileSync(cache)
  } catch {
    return undefined
  }
}

function save(script: Script, cache: string): void {
  const draft = `${cache}.${process.pid}`
  try {
    mkdirSync(dirname(cache), { recursive: true })
    writeFileSync(draft, script.createCachedData(), { flush: true })
    renameSync(draft, cache)
  } catch {
    // A read-only installation compiles at each start.
  }
}
