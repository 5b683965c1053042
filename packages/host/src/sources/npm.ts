import { existsSync, readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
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
// It also notes there how far a long download has come, which npm tells nobody.
const PROGRESS_FILE = 'progress'
const PROGRESS_MS = 250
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
  const note = () =>
    writeFileSync('${PROGRESS_FILE}', socket.bytesRead - before + ' ' + headers['content-length'])
  const noting = setInterval(note, ${PROGRESS_MS}).unref()
  response.once('close', () => [watch, noting].forEach(clearInterval))
})`

/** Fetches a package with the user's npm, and so from their registry. No script of it is run. */
export async function fetchNpm(
  source: NpmSource,
  context: FetchContext,
): Promise<Download<NpmSource>> {
  const range = (source.version ?? source.range)?.trim() || 'latest'
  const { tarball, version, shown } = await packNpm(source.name, range, context)
  const dir = join(context.into, 'package')
  await extractTarball(tarball, dir, shown, { signal: context.signal })
  return { dir, resolved: { ...source, version } }
}

/** Saves a package's tarball as the registry serves it. */
export async function packNpm(
  name: string,
  range: string,
  context: FetchContext,
): Promise<{ tarball: string; version: string; shown: string }> {
  const shown = `npm:${name}@${withoutCredentials(range)}`
  if (!NAME.test(name) || !RANGE.test(range)) {
    const hint = 'Write it as npm:name, npm:name@^1.2 or npm:@scope/name@tag.'
    throw invalidSource(`${shown} is not a package in a registry`, hint)
  }
  const { env, into, signal } = context
  const preload = `--import=data:text/javascript,${encodeURIComponent(LIMITER)}`
  const flags = ['--json', '--ignore-scripts', '--prefer-online', '--pack-destination=.']
  const following = setInterval(async () => {
    const noted = await readFile(join(into, PROGRESS_FILE), 'utf8').catch(() => '')
    const [done, total] = noted.split(' ').map(Number)
    if (done && total && done < total) context.onProgress?.(done, total)
  }, PROGRESS_MS)
  const output = await runNpm(['pack', ...flags, '--', `${name}@${range}`], {
    ...context,
    cwd: into,
    env: { ...env, NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} ${preload}` },
  })
    .finally(() => clearInterval(following))
    .catch((error) => {
      if (signal?.aborted) throw cancelled(`The download of ${shown}`)
      throw existsSync(join(into, EXCESS_MARK)) ? tooLarge(shown, MOST_DOWNLOADED) : error
    })
  const [{ version, size }] = Object.values(JSON.parse(output)) as [
    { version: string; size: number },
  ]
  if (size > MOST_DOWNLOADED) throw tooLarge(shown, MOST_DOWNLOADED)
  context.onProgress?.(size, size)
  // The name that npm reports is not always that of the file it wrote for a scoped package.
  const file = readdirSync(into).find((file) => file.endsWith('.tgz')) as string
  return { tarball: join(into, file), version, shown }
}
