import { join } from 'node:path'
import type { Manifest } from '@addons/core/manifest'
import type { Bundle } from '../bundle/read.js'
import type { Packages } from '../dependencies/packages.js'
import { type NetworkOptions, networkContext } from '../network.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { CommitOptions } from '../registry/journal.js'
import type { Location } from '../registry/locations.js'
import { prune } from '../registry/prune.js'
import type { Change, Item, Registry } from '../registry/registry.js'
import type { NewFolder } from '../registry/workspace.js'
import type { Need } from './dependencies.js'
import { isSameSource } from './origin.js'
import { planInstall } from './plan.js'
import { type Scanner, withPackages } from './scanner.js'
import type { InstallProgress, SourceOptions } from './types.js'
import { verifyCandidate } from './verify.js'

/** The caller's say in a change. Its hooks hold no lock, and run again if another change comes first. */
export interface PipelineOptions extends SourceOptions {
  /** Told that the source is a bundle, before any member is fetched. */
  onBundle?(bundle: Bundle): void
  /** Sees every verified version, before any dependency is installed. A throw changes nothing. */
  review?(proposals: readonly Proposal[]): Promise<void>
  /** The last word on the versions, which now have their dependencies. It gives what `commit` gave. */
  aroundCommit?(proposals: readonly Proposal[], commit: Commit): ReturnType<Commit>
}

/** Gives nothing if another change to one of the add-ons came first. */
export type Commit = () => Promise<InstallResult[] | undefined>

/** What every step of one change works with. */
export interface Job {
  scanner: Scanner
  host: NetworkOptions & Pick<CommitOptions, 'onStaleLock'> & { modules?: object }
  options: PipelineOptions
  newFolder: NewFolder
}

/** A version that waits in a workspace, with the item that will record it. */
export interface Staged extends Location {
  item: Item
  workspace: string
  manifest: Manifest
  /** Whether it should take the place of what has its id now. It throws if it may not. */
  replaces(previous: AddonFiles | undefined): boolean
  need(previous: AddonFiles | undefined): Promise<Need>
}

/** What is about to happen to one add-on. One that stays as it is, is its own `previous`. */
export interface Proposal {
  staged: Staged
  candidate: AddonFiles
  previous: AddonFiles | undefined
  need: Need
}

/** What an install put in place, and what it replaced. */
export interface InstallResult {
  installed: AddonFiles
  previous: AddonFiles | undefined
}

/** The steps that follow staging: verify, dependencies, commit. All versions land, or none. */
export async function land(job: Job, versions: readonly Staged[]): Promise<InstallResult[]> {
  const { scanner, options } = job
  /** The add-ons whose folders of packages may fall out of use, each with those just installed. */
  const touched = new Map<string, Packages | undefined>()
  try {
    for (;;) {
      const proposals: Proposal[] = []
      for (const staged of versions) proposals.push(await propose(job, staged))
      await options.review?.(proposals)
      for (const proposal of proposals.filter(isChange)) {
        const { candidate, need } = proposal
        const fresh = await installNeed(job, proposal)
        touched.set(candidate.id, fresh ?? touched.get(candidate.id))
        proposal.candidate = withPackages(candidate, scanner.paths, fresh ?? need.have)
      }
      const commit: Commit = () => commitAll(job, proposals)
      const results = await (options.aroundCommit?.(proposals, commit) ?? commit())
      if (results) return results
    }
  } finally {
    await prune(scanner, touched)
    await scanner.cache.saveIfWorthwhile()
  }
}

/** Tells the caller that a step begins, unless it has cancelled. */
export function begin({ options }: Job, step: InstallProgress['step'], addon?: string): void {
  options.signal?.throwIfAborted()
  options.onProgress?.({ step, addon })
}

async function propose(job: Job, staged: Staged): Promise<Proposal> {
  begin(job, 'verify', staged.id)
  const previous = await job.scanner.find(staged.id)
  if (!staged.replaces(previous) && previous)
    return { staged, candidate: previous, previous, need: {} }
  const candidate = await verifyCandidate(job.scanner, staged)
  if (candidate.sourceId && previous?.sourceId && isSameSource(previous, candidate))
    candidate.sourceId = previous.sourceId
  return { staged, candidate, previous, need: await staged.need(previous) }
}

function isChange({ candidate, previous }: Proposal): boolean {
  return candidate !== previous
}

async function installNeed(job: Job, { staged, need }: Proposal): Promise<Packages | undefined> {
  if (!need.install) return undefined
  begin(job, 'dependencies', staged.id)
  const { installPackages } = await import('../dependencies/install.js')
  const network = networkContext(job.host, { signal: job.options.signal })
  return installPackages({ ...network, ...need.install, paths: job.scanner.paths, id: staged.id })
}

async function commitAll(job: Job, proposals: readonly Proposal[]): ReturnType<Commit> {
  const { scanner, host, options } = job
  const { root } = scanner.folders
  // Code that was tried may have written beside itself.
  for (const { staged } of proposals.filter(isChange)) await verifyCandidate(scanner, staged)
  const results: InstallResult[] = []
  const plan = async (registry: Registry): Promise<Change[] | undefined> => {
    const changes: Change[] = []
    for (const { staged, candidate, previous } of proposals) {
      const { id, packages } = candidate
      const current = await scanner.findIn(registry, id)
      if (identity(current) !== identity(previous)) return undefined
      if (candidate === previous) {
        results.push({ installed: candidate, previous })
        continue
      }
      // Another change may have pruned the packages, which nothing recorded yet.
      if (!candidate.problem && withPackages(candidate, scanner.paths, packages).problem)
        return undefined
      const item = { ...staged.item, packages, source_id: candidate.sourceId }
      const dir = item.linked ? candidate.dir : join(root, item.path)
      const change = planInstall({ root, workspace: staged.workspace, registry, id, current }, item)
      changes.push(change)
      const keptVersion = change.item?.previous?.version
      results.push({ installed: { ...candidate, dir, keptVersion }, previous })
    }
    return changes
  }
  begin(job, 'commit', proposals.length === 1 ? proposals[0]?.candidate.id : undefined)
  const how = { signal: options.signal, onStaleLock: host.onStaleLock }
  return (await scanner.journal.commit(plan, how)) ? results : undefined
}

/** The same for two looks at an add-on only if no change came between them. */
export function identity(installed: AddonFiles | undefined): string {
  return JSON.stringify([installed?.dir, installed?.version, installed?.digest])
}
