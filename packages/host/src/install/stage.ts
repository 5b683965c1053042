// The second step of an install: each version is put where it waits for its commit.
import { randomUUID } from 'node:crypto'
import { chmod, constants, copyFile, lstat, mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { AddonError } from '@addons/core'
import { digestFiles } from '@addons/core/integrity'
import { checkCompatible, checkFiles, type Manifest, readManifest } from '@addons/core/manifest'
import { readBundle } from '../bundle/read.js'
import { realPath } from '../files.js'
import { isWithin, portablePath } from '../paths.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { Item } from '../registry/registry.js'
import { stagedPath } from '../registry/workspace.js'
import { checkNames } from '../sources/limits.js'
import { isContent, isGit, pinnedContents } from '../sources/pins.js'
import { signerOf } from '../sources/signature.js'
import { unwritable } from '../storage/files.js'
import { needOf } from './dependencies.js'
import { type Fetched, fetchFiles, naming } from './fetch.js'
import { stored } from './origin.js'
import { membersOf, type Request } from './request.js'
import type { Job, Staged } from './transaction.js'
import { checkExpected, checkIsUpdate, checkSigner, isSatisfiedBy } from './verify.js'

/** Where a version waits, and what its item says of its files. */
type Placed = { dir: string } & Omit<Item, 'type' | 'version' | 'source'>

/** Fetches and stages the add-on that is asked for, or each member if it is a bundle. */
export async function stageSource(job: Job, request: Request): Promise<Staged[]> {
  const fetched = await fetchFiles(job, request)
  const bundle = await naming(fetched, () => readBundle(fetched.dir))
  if (!bundle) return [await stage(job, request, fetched)]

  const members = membersOf(bundle, fetched)
  const wanted = request.expectations[0]?.id
  const only = members.find(({ expectations }) => expectations[0]?.id === wanted)
  if (only?.fetched) return [await stage(job, request, only.fetched)]
  if (request.pins.length > 0 || wanted !== undefined) {
    const message = `${bundle.id} is a bundle, where one add-on was expected`
    throw new AddonError('E_SOURCE_INVALID', message, {
      hint: 'Install it by its address, with no pin. A bundle pins each member in its own file.',
    })
  }
  job.options.onBundle?.(bundle)
  const staged: Staged[] = []
  for (const member of members)
    staged.push(await stage(job, member, member.fetched ?? (await fetchFiles(job, member))))
  return staged
}

function stage(job: Job, request: Request, fetched: Fetched): Promise<Staged> {
  const { scanner, options } = job
  return naming(fetched, async () => {
    const types = Object.keys(scanner.folders.types)
    const manifest = await readManifest(fetched.dir, { types, excluded: fetched.excluded })
    const { id, type, version } = manifest
    const signer = options.link ? undefined : signerOf(manifest)
    checkExpected({ ...manifest, signer }, request)
    checkCompatible(manifest, scanner.app)
    const replaces = (previous: AddonFiles | undefined): boolean => {
      if (options.force) return true
      if (request.isMember && isSatisfiedBy(previous, manifest, request.pins)) return false
      // `force` waives both checks, so the graver refusal is the one to show.
      checkSigner(signer, previous)
      checkIsUpdate(manifest, previous)
      return true
    }
    // A refusal should come before any file is copied.
    replaces(await scanner.find(id))
    const workspace = await job.newFolder()
    const { dir, ...files } = options.link
      ? link(job, request, fetched)
      : await copyPinned(job, request, fetched, manifest, workspace)
    const from = stored({ ...request, origin: fetched.origin }, scanner.paths.home)
    const installed_at = new Date().toISOString()
    const source = fetched.origin.kind
    const item = {
      type,
      version,
      source,
      source_id: randomUUID(),
      ...from,
      installed_at,
      signer,
      ...files,
    }
    // A linked folder's packages are its author's to install.
    const need: Staged['need'] = async (previous) =>
      item.linked ? {} : needOf(job, dir, manifest, request.packages, previous)
    return { id, type, dir, item, workspace, manifest, replaces, need }
  })
}

/** Stages the files that the pins vouch for. */
async function copyPinned(
  job: Job,
  request: Request,
  { dir: from, excluded }: Fetched,
  manifest: Manifest,
  workspace: string,
): Promise<Placed> {
  const pins = manifest.sha256 ? [manifest.sha256, ...request.pins] : request.pins
  const pinned = await pinnedContents(from, pins, excluded)
  const content = pinned.files.filter(isContent)
  const files = pinned.files.filter((file) => !isGit(file))
  checkFiles(manifest, content)
  checkNames(from, files)
  const hasLitter = content.length < pinned.files.length
  return {
    ...(await copyFiles(job, manifest, from, files, workspace)),
    sha256: pinned.digest,
    sha256_without_litter: hasLitter ? await digestFiles(from, content) : undefined,
  }
}

/** Copies an add-on's files into a workspace. Of a file's mode, only whether it runs is kept. */
export async function copyFiles(
  { scanner: { folders }, options }: Job,
  { id, type }: { id: string; type: string },
  source: string,
  files: readonly string[],
  workspace: string,
): Promise<Placed> {
  const dir = join(folders.root, stagedPath(workspace))
  const made = new Set<string>()
  for (const [index, file] of files.entries()) {
    options.signal?.throwIfAborted()
    const from = join(source, file)
    const to = join(dir, file)
    try {
      if (!made.has(dirname(to))) await mkdir(dirname(to), { recursive: true })
      made.add(dirname(to))
      const { mode } = await lstat(from)
      await copyFile(from, to, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE)
      await chmod(to, mode & 0o100 ? 0o755 : 0o644)
    } catch (error) {
      throw unwritable(to, error)
    }
    options.onProgress?.({ step: 'stage', addon: id, done: index + 1, total: files.length })
  }
  return { dir, path: `${folders.types[type]}/${id}` }
}

/**
 * Records the source folder in place. The relative path holds when the folder moves with the home;
 * for a folder outside the home, the absolute one holds when the home moves alone.
 */
function link({ scanner }: Job, { pins }: Request, { dir }: Fetched): Placed {
  const root = realPath(scanner.folders.root)
  if (pins.length > 0) {
    throw new AddonError('E_USAGE', 'A linked folder is free to change, and so cannot be pinned', {
      hint: 'Leave out either the option "link" or "sha256".',
    })
  }
  if (isWithin(root, dir)) {
    const message = `${dir} cannot be linked: installs move what is there`
    throw new AddonError('E_SOURCE_INVALID', message, {
      hint: `Copy it to a folder outside ${root}, and link that.`,
    })
  }
  const linked_from = isWithin(realPath(scanner.paths.home), dir) ? undefined : dir
  return { dir, path: portablePath(root, dir), linked: true, linked_from }
}
