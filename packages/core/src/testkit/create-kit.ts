import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { AppSettings } from '../app-settings.js'
import type { Backend, Link } from '../declaration.js'
import { folderPath } from '../folder.js'
import { Kernel } from '../kernel/kernel.js'
import { memoryChoices } from '../kernel/memory-choices.js'
import { type Described, registrationOf } from '../kernel/registration.js'
import type { LogRecord } from '../kernel/reporter.js'
import type { Registration, Timeouts } from '../kernel/types.js'
import type { AddonSource, Kind } from '../kind.js'
import { domainOf, Locales } from '../locale/index.js'
import { holdsInstance } from '../runtime/instantiate.js'
import { openLocal } from '../runtime/local-backend.js'
import { provideComplete } from '../turn/provider.js'
import { openCopying } from './boundary.js'
import { Kit } from './kit.js'
import { LeakDetector } from './leaks.js'
import { SCRIPTED_MODEL, ScriptedModel } from './scripted-model.js'

/** How to set up an add-on for a test. */
export interface KitOptions {
  /** The folder with its manifest and locales. By default the working folder, if that has a manifest. */
  dir?: string | URL
  /** Its id, if it has no folder. */
  id?: string
  /** The values of its options. */
  options?: Record<string, unknown>
  /** The host's own settings, such as `lang`. */
  app?: Partial<AppSettings>
  /** The environment that options read. By default it is empty, so that a test reads no real key. */
  env?: Record<string, string>
  /** More add-ons of the same type to run beside it, by id. */
  others?: Record<string, AddonSource>
  /** The time limits of starts and listeners. */
  timeouts?: Partial<Timeouts>
  /** Runs the add-on on another back end, such as a host's sandbox, and not in this process. */
  backend?(link: Link, kernel: Kernel): Promise<Backend>
}

/** Runs an add-on of any kind in the real kernel, in memory. Each type's testkit is this and its kind. */
export async function createKit(
  kind: Kind,
  source: AddonSource,
  options: KitOptions = {},
): Promise<Kit> {
  const dir = folderOf(options)
  const manifest = dir ? await manifestIn(dir, kind) : named(options.id ?? 'addon')
  const logs: LogRecord[] = []
  const locales = new Locales({ report: ({ message }) => logs.push({ level: 'error', message }) })
  if (dir) locales.addDomain(domainOf(manifest.id), join(dir, 'locale'))
  const store = memoryChoices()
  let scratch: string | undefined
  const kernel = new Kernel({
    store,
    env: options.env,
    defaults: { model: SCRIPTED_MODEL, ...options.app },
    timeouts: options.timeouts,
    ticks: false,
    log: (record) => logs.push(record),
    translate: (id, key, lang) => locales.lookup(domainOf(id), key, lang),
    dataDir(id) {
      scratch ??= mkdtempSync(join(tmpdir(), 'addons-kit-'))
      mkdirSync(join(scratch, id), { recursive: true })
      return join(scratch, id)
    },
  })
  provideComplete(kernel)
  const leaks = new LeakDetector()
  const model = new ScriptedModel()
  const finish = async (): Promise<string[]> => {
    const found = await leaks.finish()
    if (scratch) rmSync(scratch, { recursive: true, force: true })
    return found
  }
  const addTexts = locales.addDefaults.bind(locales)
  const register = (described: Described, code: AddonSource, index: number): Registration => ({
    ...registrationOf(described),
    rank: String(index).padStart(6, '0'),
    exclusive: holdsInstance(code),
    open: (link) =>
      (index === 0 && options.backend?.(link, kernel)) ||
      openCopying((inner) => openLocal(kind, code, { ...inner, addTexts }), link, leaks),
  })

  const kit = new Kit({ id: manifest.id, kernel, model, logs, locales, finish })
  try {
    await kernel.start()
    await kernel.add(await kernel.load(model.registration))
    const slot = await kernel.load(register(manifest, source, 0))
    await store.write(slot.id, kernel.settings.changesFor(slot, options.options ?? {}))
    slot.refresh()
    await kernel.add(slot)
    for (const [index, [id, other]] of Object.entries(options.others ?? {}).entries()) {
      await kernel.add(await kernel.load(register(named(id), other, index + 1)))
    }
    return kit
  } catch (error) {
    await kernel.close()
    await finish()
    throw error
  }
}

/** The add-on's folder: the one given, else the working folder if it has a manifest. */
export function folderOf({ dir, id }: Pick<KitOptions, 'dir' | 'id'>): string | undefined {
  if (dir === undefined) return !id && existsSync('manifest.json') ? resolve() : undefined
  return folderPath(dir)
}

async function manifestIn(dir: string, kind: Kind): Promise<Described> {
  const { checkCompatible, readManifest } = await import('../manifest/index.js')
  const manifest = await readManifest(dir, { types: [kind.type] })
  checkCompatible(manifest)
  return manifest
}

function named(id: string): Described {
  return { id, name: id, description: '' }
}
