import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { runNpm } from '../dependencies/run-npm.js'
import { invalidSource } from './checks.js'
import { withoutCredentials } from './credentials.js'
import { cancelled, MOST_DOWNLOADED, tooLarge } from './limits.js'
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

/** Fetches a package with the user's npm, and so from their registry. No script of it is run. */
export async function fetchNpm(
  source: NpmSource,
  context: FetchContext,
): Promise<Download<NpmSource>> {
  const range = (source.version ?? source.range)?.trim() || 'latest'
  const shown = `npm:${source.name}@${withoutCredentials(range)}`
  if (!NAME.test(source.name) || !RANGE.test(range)) {
    const hint = 'Write it as npm:name, npm:name@^1.2 or npm:@scope/name@tag.'
    throw invalidSource(`${shown} is not a package in a registry`, hint)
  }
  const { env, into, signal } = context
  const preload = `--import=data:text/javascript,${encodeURIComponent(LIMITER)}`
  const flags = ['--json', '--ignore-scripts', '--prefer-online', '--pack-destination=.']
  const output = await runNpm(['pack', ...flags, '--', `${source.name}@${range}`], {
    ...context,
    cwd: into,
    env: { ...env, NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} ${preload}` },
  }).catch((error) => {
    if (signal?.aborted) throw cancelled(`The download of ${shown}`)
    throw existsSync(join(into, EXCESS_MARK)) ? tooLarge(shown, MOST_DOWNLOADED) : error
  })
  const [{ version, size }] = Object.values(JSON.parse(output)) as [
    { version: string; size: number },
  ]
  if (size > MOST_DOWNLOADED) throw tooLarge(shown, MOST_DOWNLOADED)
  context.onProgress?.(size, size)
  // The name that npm reports is not always that of the file it wrote for a scoped package.
  const tarball = readdirSync(into).find((name) => name.endsWith('.tgz')) as string
  const dir = join(into, 'package')
  await extractTarball(join(into, tarball), dir, shown, { signal })
  return { dir, resolved: { ...source, version } }
}
