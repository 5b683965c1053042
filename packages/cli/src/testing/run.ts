import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter } from 'node:path'
import { run } from 'node:test'
import type { TestEvent } from 'node:test/reporters'
import { pathToFileURL } from 'node:url'
import type { Session } from '../session.js'
import { Report, type Totals } from './report.js'

/** Runs test files under node:test, each in a process of its own, in the add-on's folder. */
export async function runTests(dir: string, files: string[], session: Session): Promise<Totals> {
  // Node 20's `run` has no options for these: its children get this process's.
  const { env } = process
  const { resolve } = createRequire(import.meta.url)
  const preload = pathToFileURL(resolve('@addons/cli/testing/preload'))
  env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''} --enable-source-maps --import=${preload}`
  // `require` does not pass through the hooks.
  env.NODE_PATH = [import.meta.url, resolve('@addons/host/package.json')]
    .flatMap((base) => createRequire(base).resolve.paths('@addons/core') ?? [])
    .join(delimiter)
  // Within another node:test run, `run` would skip every file.
  delete env.NODE_TEST_CONTEXT
  process.chdir(dir)

  const report = new Report(realpathSync(dir), session.json ? session.stderr : session.stdout)
  const events = run({
    files: files.map((file) => realpathSync(file)),
    concurrency: true,
    signal: session.signal,
  })
  for await (const event of events as AsyncIterable<TestEvent>) report.add(event)
  return report.totals
}
