import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { Kind, Link } from '@addons/core/internal'
import type { Kernel } from '@addons/core/internal/kernel'
import type { Permissions } from '@addons/core/internal/manifest'
import type { Entry } from '../artifacts/entry.js'
import { holdPackages, type Library } from '../artifacts/library.js'
import { expandTilde } from '../paths.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { returnedFolder } from '../storage/layout.js'
import { type Confinement, MEMORY_MIB } from './launch.js'
import { noSandbox, sandboxPresence } from './presence.js'
import type { Opening } from './protocol.js'
import { hostFolder, hostReadable, packageFolders, packageOf } from './readable.js'
import type { Stage } from './staging.js'

/** All that it takes to start an add-on's process, any number of times. */
export interface Plan {
  confinement: Confinement
  opening: Opening
  stage: Stage
  release(): Promise<void>
}

/** For whom an add-on runs. */
export interface Owner {
  library: Library
  kernel: Kernel
}

/** Compiles an add-on, and works out what its process may reach. */
export async function planFor(
  { library, kernel }: Owner,
  entry: Entry,
  files: AddonFiles,
  link: Link,
  permissions: Permissions,
  { points = [], module: kindModule }: Kind,
): Promise<Plan> {
  const { id, type } = files
  const presence = await sandboxPresence(library.place.home?.cache, permissions.run)
  if (!presence.present) throw noSandbox(id, presence, false)
  const dir = await realpath(files.dir)
  const packagesDir = files.packagesDir && (await realpath(files.packagesDir).catch(() => {}))
  const { bundle, request: given } = await library.artifact(files)
  const request = { ...given, dir, packagesDir: packagesDir || undefined }
  const dataDir = await realpath(link.dataDir())
  const packages = entry.installed ? (packagesDir ? [packagesDir] : []) : packageFolders(dir)
  const kindPackages = kindModule ? packageFolders(packageOf(kindModule)) : []
  const isLocal = !entry.installed || files.linked
  const own = [dataDir, ...points.flatMap(({ sandbox }) => sandbox?.folder?.(id, link.paths) ?? [])]
  for (const folder of own) await mkdir(folder, { recursive: true })
  // The process works in its dataDir, so a relative path means the same in the manifest and the code.
  const absolute = (paths: readonly string[] = []): string[] =>
    paths.map((path) => resolve(dataDir, expandTilde(path)))
  const inbox = await realpath(await mkdtemp(join(tmpdir(), 'addons-staged-')))
  const releasePackages = await holdPackages({ ...files, packagesDir: request.packagesDir })
  return {
    confinement: {
      // It is built code, even when the host runs from source.
      script: join(hostFolder(), 'dist', 'sandbox', 'child.js'),
      cwd: dataDir,
      code: [...hostReadable(), ...kindPackages, ...(isLocal ? [dir, ...packages] : [])],
      read: [dir, ...(isLocal ? [] : packages), inbox, ...own, ...absolute(permissions.read)],
      write: [...own, ...absolute(permissions.write)],
      net: permissions.net ?? [],
      env: permissions.env ?? [],
      run: permissions.run ?? [],
      variables: kernel.options.env ?? {},
      authorities: kernel.options.env?.NODE_EXTRA_CA_CERTS,
      memory: MEMORY_MIB,
      deno: presence.deno,
    },
    opening: {
      addonType: type,
      kindModule,
      request,
      bundle,
      dataDir,
      manifest: link.manifest,
      paths: link.paths,
    },
    stage: { id, inbox, outbox: returnedFolder(dirname(link.dataDir()), id), own },
    async release() {
      await rm(inbox, { recursive: true, force: true })
      await releasePackages?.()
    },
  }
}
