import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import { runNpm } from '../dependencies/run-npm.js'
import { withoutCredentials } from './credentials.js'
import { MOST_DOWNLOADED, tooLarge } from './http.js'
import type { Download, FetchContext, NpmSource } from './source.js'
import { extractTarball } from './tarball.js'

// Anything else npm could take for a folder, a URL or a repository, whose scripts it would run.
const NAME = /^(@[\w~-][\w.~-]*\/)?[a-z\d~][\w.~-]*$/i
const RANGE = /^(?!\.)(?!.*\.(tgz|tar|tar\.gz)$)[\w .+*^~<>=|-]+$/i

// npm holds a tarball in memory and has no limit of its own. Loaded into it, this gives it one.
const EXCESS_MARK = 'too-large'
const LIMITER = `
import { subscribe } from 'node:diagnostics_channel'
import { writeFileSync } from 'node:fs'
function check(bytes) {
  if (!(bytes > ${MOST_DOWNLOADED})) return
  writeFileSync('${EXCESS_MARK}', '')
  process.kill(process.pid, 'SIGKILL')
}
subscribe('http.client.response.finish', ({ response }) => {
  const { socket, headers } = response
  const before = socket.bytesRead
  check(Number(headers['content-length']))
  const watch = setInterval(() => check(socket.bytesRead - before), 10).unref()
  response.once('close', () => clearInterval(watch))
})`

interface PackedByNpm {
  version: string
  size: number
}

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
  await extractTarball(join(context.into, tarball), dir, shown, { signal: context.signal })
  return { dir, resolved: { ...source, version } }
}

async function downloadTarball(
  spec: string,
  shown: string,
  context: FetchContext,
): Promise<string> {
  const { env, into, signal } = context
  const preload = `--import=data:text/javascript,${encodeURIComponent(LIMITER)}`
  try {
    const flags = ['--json', '--ignore-scripts', '--prefer-online', '--pack-destination=.']
    const output = await runNpm(['pack', ...flags, '--', spec], {
      ...context,
      cwd: into,
      env: { ...env, NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} ${preload}` },
    })
    const [{ version, size }] = Object.values(JSON.parse(output)) as [PackedByNpm]
    if (size > MOST_DOWNLOADED) throw tooLarge(shown, MOST_DOWNLOADED)
    context.onProgress?.(size, size)
    return version
  } catch (error) {
    if (signal?.aborted)
      throw new AddonError('E_CANCELLED', `The download of ${shown} was cancelled`)
    throw existsSync(join(into, EXCESS_MARK)) ? tooLarge(shown, MOST_DOWNLOADED) : error
  }
}
