import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import { runNpm } from '../dependencies/run-npm.js'
import { entriesOf } from '../install/files.js'
import { MOST_DOWNLOADED, tooLarge, withoutCredentials } from './http.js'
import type { Download, FetchContext, NpmSource } from './source.js'
import { extractTarball } from './tarball.js'

// Anything else npm could take for a folder, a URL or a repository, whose scripts it would run.
const NAME = /^(@[\w~-][\w.~-]*\/)?[a-z\d~][\w.~-]*$/i
const RANGE = /^(?!\.)(?!.*\.(tgz|tar|tar\.gz)$)[\w .+*^~<>=|-]+$/i
const WATCH_MS = 50

/** Fetches a package with the user's npm, and so from their registry. No script of it is run. */
export async function fetchNpm(
  source: NpmSource,
  context: FetchContext,
): Promise<Download<NpmSource>> {
  const range = (source.version ?? source.range)?.trim() || 'latest'
  const shown = `npm:${source.name}@${withoutCredentials(range)}`
  if (!NAME.test(source.name) || !RANGE.test(range)) {
    throw new AddonError('E_SOURCE_INVALID', `${shown} is not a package in a registry`, {
      hint: 'Write it as npm:name, npm:name@^1.2 or npm:@scope/name@tag.',
    })
  }
  const version = await downloadTarball(`${source.name}@${range}`, shown, context)
  // The name that npm reports is not always that of the file it wrote for a scoped package.
  const tarball = readdirSync(context.into).find((name) => name.endsWith('.tgz')) as string
  const dir = join(context.into, 'package')
  await extractTarball(join(context.into, tarball), dir, shown, context.signal)
  return { dir, resolved: { ...source, version } }
}

/** npm has no limit and tells no progress, so both come from watching a cache of its own fill. */
async function downloadTarball(
  spec: string,
  shown: string,
  context: FetchContext,
): Promise<string> {
  const cache = join(context.into, 'cache')
  const excess = new AbortController()
  let reported = 0
  const watch = setInterval(() => {
    const done = largestFile(join(cache, '_cacache', 'tmp'))
    if (done > MOST_DOWNLOADED) excess.abort()
    if (done > reported) context.onProgress?.(done)
    reported = Math.max(reported, done)
  }, WATCH_MS)
  try {
    const flags = ['--json', '--ignore-scripts', '--offline=false', `--cache=${cache}`]
    const output = await runNpm(['pack', ...flags, '--pack-destination=.', '--', spec], {
      ...context,
      cwd: context.into,
      signal: AbortSignal.any(context.signal ? [context.signal, excess.signal] : [excess.signal]),
    })
    const [packed] = Object.values<{ version: string; size: number }>(JSON.parse(output))
    if (!packed || packed.size > MOST_DOWNLOADED) throw tooLarge(shown, MOST_DOWNLOADED)
    return packed.version
  } catch (error) {
    if (context.signal?.aborted) {
      throw new AddonError('E_CANCELLED', `The download of ${shown} was cancelled`)
    }
    throw excess.signal.aborted ? tooLarge(shown, MOST_DOWNLOADED) : error
  } finally {
    clearInterval(watch)
  }
}

function largestFile(dir: string): number {
  try {
    return Math.max(0, ...entriesOf(dir).map(({ name }) => statSync(join(dir, name)).size))
  } catch {
    // npm has just moved it into place.
    return 0
  }
}
