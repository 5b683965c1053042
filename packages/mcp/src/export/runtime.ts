// The part of an exported package that runs: it is bundled with the add-on, and starts its server.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  type AddonSource,
  type Advice,
  describeFix,
  isAddonError,
  listOf,
  messageOf,
  own,
  wordHint,
} from '@addons/core/internal'
import type { Manifest } from '@addons/core/manifest'
import { createHost, type Feature, type Host, memoryStorage, type SettingInfo } from '@addons/host'
import { claimStdout, serveStdio } from '../server/index.js'
import { ADDON_FOLDER, APP_VARIABLES, DESCRIBE_FLAG, SERVER_MANIFEST } from './layout.js'

/** What a bundled server offers. */
export interface Description {
  /** The names of its tools. */
  tools: string[]
  /** The add-on's options. */
  options: SettingInfo[]
}

/** Serves the package at `root` until its client has gone, then ends the process. */
export async function run(
  root: string,
  features: Feature[],
  load: () => Promise<AddonSource[]>,
): Promise<never> {
  // An add-on may print while it is imported, so this comes first.
  const stdout = claimStdout()
  const manifest: Manifest = JSON.parse(readFileSync(join(root, SERVER_MANIFEST), 'utf8'))
  const { id, version } = manifest
  const describing = process.argv.includes(DESCRIBE_FLAG)
  const home = process.env.PLUGIN_DATA
  if (!home)
    fail('PLUGIN_DATA is not set. Set it to a folder in which the plugin may keep its data.')

  try {
    const host = await createHost({
      home,
      storage: memoryStorage(),
      features,
      start: !describing,
      log({ level, message }) {
        if (level !== 'debug') console.error(`[${id}] ${message}`)
      },
    })
    await setAppVariables(host)
    await host.add((await load()).flat() as AddonSource, {
      manifest,
      dir: join(root, ADDON_FOLDER),
    })
    if (describing) {
      const tools = host.commands().map(({ name }) => name)
      const description: Description = { tools, options: await host.settings.list(id) }
      await new Promise((resolve) => stdout.write(JSON.stringify(description), resolve))
    } else {
      rewordFailures(host, manifest)
      const server = await serveStdio(host, { name: id, version, stdout })
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close())
      await server.closed
    }
    await host.close()
  } catch (error) {
    fail(
      [messageOf(error), isAddonError(error) && hintOf(error, manifest)].filter(Boolean).join('\n'),
    )
  }
  // A timer that the add-on left must not keep the process.
  process.exit(0)
}

function fail(message: string): never {
  console.error(message)
  process.exit(1)
}

async function setAppVariables(host: Host): Promise<void> {
  for (const [option, variable] of Object.entries(APP_VARIABLES)) {
    if (!process.env[variable]) continue
    await host.settings
      .set('app', option, process.env[variable])
      .catch((error) => fail(`The variable ${variable} is wrong: ${messageOf(error)}`))
  }
}

function rewordFailures(host: Host, manifest: Manifest): void {
  const runToolCall = host.runToolCall.bind(host)
  host.runToolCall = async (request, options) => {
    const outcome = await runToolCall(request, options)
    const { error, text } = outcome
    if (!error?.hint) return outcome
    return { ...outcome, text: text.replace(error.hint, () => hintOf(error, manifest)) }
  }
}

/** Only variables set options where an export runs, so the advice to set one names its variable. */
function hintOf(advice: Advice, { settings = [] }: Manifest): string {
  return wordHint(advice, (fix) => {
    if (fix.action !== 'set') return describeFix(fix)
    const { addon, option, value } = fix
    const setting = settings.find(({ name, key }) => (name ?? key) === option)
    const [variable] = listOf(
      addon === 'app' ? own(APP_VARIABLES, option) : (setting?.env as string),
    )
    if (variable === undefined) return `(${option} cannot be set in an exported plugin)`
    return `Set the environment variable ${variable}${value ? ` to ${value}` : ''}`
  })
}
