import type { ChildProcess } from 'node:child_process'
import { join } from 'node:path'
import { AddonError, type StaticType } from '@addons/core/internal'
import type { Permissions } from '@addons/core/internal/manifest'
import type { Manifest } from '@addons/core/manifest'
import { type Entry, filesOf } from '../artifacts/entry.js'
import { confinedTo, exceeds } from '../backends/grants.js'
import type { Program } from '../backends/program.js'
import type { Supervisor } from '../supervisor/supervisor.js'

/** The files of an enabled add-on, for a feature that acts on what they hold. */
export interface AddonFolder {
  /** The add-on's id. */
  id: string
  /** The absolute path of its files. */
  dir: string
  /** Its manifest, if it has one. */
  manifest: Manifest | undefined
  /** Changes whenever the files do. It is empty for an add-on that is part of the app. */
  fingerprint: string
  /** If so, run programs for it only through `launch`. */
  readonly sandboxed: boolean
  /** What it may do, if it is sandboxed. A relative path starts in its `dataDir`. */
  readonly permissions?: Permissions
  /** Checks the files against their pin. Call it before running or serving any of them. */
  verify(): Promise<void>
  /** The add-on's own data folder, made if need be. */
  dataDir(): string
  /** Starts a program in a sandbox, with its `permissions`. The child's standard streams are piped. */
  launch(program: Program): Promise<{ child: ChildProcess; kill(): Promise<void> }>
  /** Throws if it is sandboxed, and its `permissions` do not cover the address. */
  assertMayConnect(url: URL): Promise<void>
}

/** Where themes or translations come from, weakest first. The two override folders need not exist. */
export interface FolderLayers {
  /** The overrides for every profile. Absent if the home is the profile. */
  base: string | undefined
  /** The enabled add-ons of that type, in order of id. */
  addons: AddonFolder[]
  /** The active profile's overrides. Absent if there is no home. */
  profile: string | undefined
}

/** Themes and locale packs are left out: they need no consent, so no feature may run their files. */
export function enabledFolders(supervisor: Supervisor, only?: string): AddonFolder[] {
  const wanted = only === undefined ? supervisor.running : [supervisor.version(only) ?? []].flat()
  return wanted
    .filter(
      ({ id, passive }) => !passive && ![undefined, 'failed'].includes(supervisor.slot(id)?.phase),
    )
    .sort((one, other) => (one.rank < other.rank ? -1 : 1))
    .flatMap((entry) => folderOf(supervisor, entry))
}

export function folderLayers(supervisor: Supervisor, type: StaticType): FolderLayers {
  const { home } = supervisor.library.place
  const name = type === 'theme' ? 'css' : 'locale'
  return {
    base: home && home.home !== home.profile ? join(home.home, name) : undefined,
    addons: supervisor.running
      .filter((entry) => entry.type === type)
      .sort((one, other) => (one.id < other.id ? -1 : 1))
      .flatMap((entry) => folderOf(supervisor, entry)),
    profile: home && join(home.profile, name),
  }
}

function folderOf(supervisor: Supervisor, entry: Entry): AddonFolder[] {
  const { name, library } = supervisor
  if (!entry.dir || entry.problem) return []
  const { id, dir } = entry
  const files = filesOf(entry)
  return [
    {
      id,
      dir,
      manifest: entry.manifest as Manifest | undefined,
      fingerprint: files?.fingerprint ?? '',
      get sandboxed() {
        const grant = supervisor.grant(id)
        return confinedTo(entry, grant) !== undefined || exceeds(entry, grant)
      },
      get permissions() {
        const grant = supervisor.grant(id)
        return exceeds(entry, grant) ? {} : confinedTo(entry, grant)
      },
      verify: async () => (files?.digest ? library.scanner.verify(files) : undefined),
      dataDir: () => library.place.dataDir(id, name),
      async launch(program) {
        const { launchProgram } = await import('../backends/program.js')
        if (files) return launchProgram(supervisor, files, this.permissions ?? {}, program)
        throw new AddonError('E_NO_SANDBOX', `${id} is part of the app, and has no sandbox`, {
          hint: 'Start the program yourself.',
        })
      },
      async assertMayConnect(url) {
        const { permissions } = this
        if (permissions)
          await (await import('../backends/program.js')).assertMayConnect(id, permissions, url)
      },
    },
  ]
}
