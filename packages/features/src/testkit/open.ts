import { randomBytes } from 'node:crypto'
import { API_LEVEL, type Builtin, MODEL_POINT, type ModelRequest } from '@addons/core/internal'
import { folderPath, readManifest } from '@addons/core/internal/manifest'
import { folderOf, SCRIPTED_MODEL, type ScriptedModel } from '@addons/core/internal/testkit'
import type { Host, HostOptions } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import type { TestHostOptions, TestSource } from './types.js'

// One key for the process, so that hosts which share a storage can read its secrets.
const SECRET_KEY = randomBytes(32).toString('hex')

/** The host's options that a test's options stand for. */
export function hostOptions(given: TestHostOptions, model: ScriptedModel): HostOptions {
  const { dir, id, options, app, others, clock, background, ...rest } = given
  return {
    ...rest,
    env: { ADDONS_SECRET_KEY: SECRET_KEY, ...given.env },
    defaults: { model: SCRIPTED_MODEL, ...app },
    builtins: [builtinFor(model), ...(given.builtins ?? [])],
  }
}

/** Enables the add-on under test, and gives its id. */
export async function addTo(
  host: Host,
  source: TestSource,
  options: TestHostOptions,
): Promise<string> {
  if (isFolder(source)) {
    const dir = folderPath(source.dir)
    const { id } = await readManifest(dir, { types: options.kinds?.map(({ type }) => type) })
    if (!host.list().some((addon) => addon.id === id)) await host.install(dir, { link: true })
    await host.enable(id, { trust: true })
    return id
  }
  const dir = folderOf(options)
  return (await host.add(source, dir ? { dir } : { manifest: { id: options.id ?? 'addon' } })).id
}

function isFolder(source: TestSource): source is { dir: string | URL } {
  return Object.getPrototypeOf(source) === Object.prototype && 'dir' in source
}

function builtinFor(model: ScriptedModel): Builtin {
  const { id } = model.registration
  class Provider extends BasePlugin {
    constructor() {
      super()
      this.contribute(MODEL_POINT, { name: id }, (request: ModelRequest) => model.answer(request))
    }
  }
  return {
    manifest: {
      manifest_version: 1,
      id,
      type: 'plugin',
      name: id,
      description: 'Gives the answers that a test has scripted',
      version: '0.0.0',
      min_app_version: API_LEVEL,
      author: 'The testkit',
      contact: 'The testkit',
      entrypoint: 'index.js:default',
    },
    enabled: true,
    load: async () => Provider,
  }
}
