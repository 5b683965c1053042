import { once } from 'node:events'
import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { AddonError } from '@addons/core'
import { bundleTest, OWN } from './bundle.js'
import { type Files, type Folder, writeFiles } from './folder.js'
import { requireSandbox } from './sandbox.js'

const TEST_FILE = /\.test\.[cm]?[jt]s$/
const TAIL = 6000
const KEPT = 256 * 1024
/** Timings, and frames that are not the author's. */
const NOISE =
  /^\s*(duration_ms:|failureType:|(type|location): '|---$|\.\.\.$)|(node:|file:\/\/)\S+:\d+:\d+\)?( \{)?$/
const START = `process.setSourceMapsEnabled(true)
Error.stackTraceLimit = 50
await import('./.tests.mjs')`

/** Runs an add-on's tests in a disposable copy, sandboxed and with no permissions. Throws unless they pass. */
export async function test(folder: Folder, seconds: number, signal: AbortSignal): Promise<string> {
  const { launch, hostReadable } = await requireSandbox()
  const files = await withBundles(await folder.snapshot())
  const copy = await realpath(await mkdtemp(join(tmpdir(), 'addons-devkit-')))
  let output = ''
  try {
    await writeFiles(copy, files)
    const { child, printed, kill } = await launch({
      script: join(copy, '.start.mjs'),
      cwd: copy,
      read: [copy, ...hostReadable()],
      write: [copy],
      net: [],
      env: [],
      run: [],
      variables: {},
      memory: 512,
    })
    for (const stream of [printed, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        output = (output + text).slice(-KEPT)
      })
    }
    const limit = AbortSignal.timeout(seconds * 1000)
    const [status] = await once(child, 'close', { signal: AbortSignal.any([signal, limit]) })
      .catch((error) => {
        if (!limit.aborted) throw error
        throw failed(`The tests were stopped after ${seconds} s`, output)
      })
      .finally(kill)
    if (status !== 0) throw failed('The tests failed', output)
    const passed = Number([...output.matchAll(/^[#ℹ] pass (\d+)/gm)].at(-1)?.[1] ?? 0)
    if (passed === 0) throw noTest()
    return `${passed} passed.\n${tailOf(output)}`
  } finally {
    await rm(copy, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Each bundle lies beside its test, so that paths relative to it hold. */
async function withBundles(files: Files): Promise<Files> {
  const tests = [...files.keys()].filter((path) => TEST_FILE.test(path))
  if (tests.length === 0) throw noTest()
  const all = new Map(files)
  for (const path of tests) all.set(`${path}.mjs`, await bundleTest(path, files))
  const imports = tests.map(
    (path) => `import "./${path.split('/').map(encodeURIComponent).join('/')}.mjs"`,
  )
  return all
    .set('.tests.mjs', Buffer.from(imports.join('\n')))
    .set('.start.mjs', Buffer.from(START))
}

function tailOf(output: string): string {
  const lines = stripVTControlCharacters(output).replaceAll(`${OWN}:`, '').split('\n')
  return lines
    .filter((line) => !NOISE.test(line.slice(-300)))
    .join('\n')
    .slice(-TAIL)
}

function failed(message: string, output: string): AddonError {
  return new AddonError('E_TEST_FAILED', `${message}:\n${tailOf(output)}`, {
    hint: 'Correct the code or the test, and test again.',
  })
}

function noTest(): AddonError {
  return new AddonError('E_TEST_FAILED', 'No test ran', {
    hint: 'Write one with node:test, in a file whose name ends in .test.ts or .test.js.',
  })
}
