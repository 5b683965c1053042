import { join } from 'node:path'
import type { MaybePromise } from '@addons/core/internal'
import type { Manifest } from '@addons/core/manifest'
import type { Packages } from '../dependencies/packages.js'
import type { NetworkContext } from '../network.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { CommitOptions } from '../registry/journal.js'
import { prune } from '../registry/prune.js'
import type { Change, Registry } from '../registry/registry.js'
import type { Need } from './dependencies.js'
import { planInstall } from './plan.js'
import type { Prepared } from './prepare.js'
import { type Scanner, withPackages } from './scanner.js'
import type { SourceOptions } from './types.js'
import { verifyCandidate } from './verify.js'

/** A version that waits in the workspace. */
export interface Staged {
  workspace: string
  manifest: Manifest
  prepared: Prepared
  /** Whether it should take the place of what has its id now. It throws if it may not. */
  replaces(previous: AddonFiles | undefined): boolean
  need(previous: AddonFiles | undefined): Promise<Need>
}

/** What is about to happen to one add-on. One that stays as it is, is its own `previous`. */
export interface Proposal {
  candidate: AddonFiles
  previous: AddonFiles | undefined
  need: Need
}

/** The caller's say in a change. Its hooks hold no lock, and run again if another change comes first. */
export interface TransactionOptions extends CommitOptions, Pick<SourceOptions, 'onProgress'> {
  /** Sees every verified version, before any dependency is installed. A throw changes nothing. */
  review?(proposals: readonly Proposal[]): MaybePromise<void>
  /** The last word on the versions, which now have their dependencies. It gives what `commit` gave. */
  aroundCommit?(
    proposals: readonly Proposal[],
    commit: () => Promise<InstallResult[] | undefined>,
  ): Promise<InstallResult[] | undefined>
}

/** What an install put in place, and what it replaced. */
export interface InstallResult {
  installed: AddonFiles
  previous: AddonFiles | undefined
}

interface Step extends Proposal {
  staged: Staged
}

/** The steps that follow staging: verify, dependencies, commit. All versions land, or none. */
export class Transaction {
  readonly #scanner: Scanner
  readonly #network: NetworkContext
  readonly #options: TransactionOptions
  /** The add-ons whose folders of packages may have fallen out of use. */
  readonly #touched = new Map<string, Packages | undefined>()

  constructor(scanner: Scanner, network: NetworkContext, options: TransactionOptions) {
    this.#scanner = scanner
    this.#network = network
    this.#options = options
  }

  async land(versions: readonly Staged[]): Promise<InstallResult[]> {
    const scanner = this.#scanner
    try {
      for (;;) {
        const steps: Step[] = []
        for (const staged of versions) steps.push(await this.#verify(staged))
        await this.#options.review?.(steps)
        for (const step of steps) await this.#installDependencies(step)
        const commit = (): Promise<InstallResult[] | undefined> => this.#commit(steps)
        const results = await (this.#options.aroundCommit?.(steps, commit) ?? commit())
        if (results) return results
      }
    } finally {
      await prune(scanner, this.#touched)
      await scanner.cache.saveIfWorthwhile()
    }
  }

  async #verify(staged: Staged): Promise<Step> {
    const { prepared, manifest } = staged
    this.#begin('verify', prepared.id)
    const previous = await this.#scanner.find(prepared.id)
    if (!staged.replaces(previous) && previous) {
      return { staged, candidate: previous, previous, need: {} }
    }
    const candidate = await verifyCandidate(this.#scanner, prepared, manifest)
    return { staged, candidate, previous, need: await staged.need(previous) }
  }

  async #installDependencies(step: Step): Promise<void> {
    const { candidate, previous, need } = step
    if (candidate === previous) return
    const { paths } = this.#scanner
    const { id } = candidate
    let packages = need.have
    if (!this.#touched.has(id)) this.#touched.set(id, undefined)
    if (need.install) {
      this.#begin('dependencies', id)
      const { installPackages } = await import('../dependencies/install.js')
      packages = await installPackages({ ...this.#network, ...need.install, paths, id })
      this.#touched.set(id, packages)
    }
    step.candidate = withPackages(candidate, paths, packages)
  }

  /** Gives nothing if another change to one of the add-ons came first. */
  async #commit(steps: readonly Step[]): Promise<InstallResult[] | undefined> {
    const scanner = this.#scanner
    const { root } = scanner.folders
    // Code that was tried may have written beside itself.
    for (const { staged, candidate, previous } of steps)
      if (candidate !== previous) await verifyCandidate(scanner, staged.prepared, staged.manifest)
    const results: InstallResult[] = []
    const plan = async (registry: Registry): Promise<Change[] | undefined> => {
      const changes: Change[] = []
      for (const { staged, candidate, previous } of steps) {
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
        const item = { ...staged.prepared.item, packages }
        const situation = { root, workspace: staged.workspace, registry, id, current }
        const dir = item.linked ? candidate.dir : join(root, item.path)
        const change = planInstall(situation, item)
        changes.push(change)
        results.push({
          installed: { ...candidate, dir, keptVersion: change.item?.previous?.version },
          previous,
        })
      }
      return changes
    }
    this.#begin('commit', steps.length === 1 ? steps[0]?.candidate.id : undefined)
    return (await scanner.journal.commit(plan, this.#options)) ? results : undefined
  }

  #begin(step: 'verify' | 'dependencies' | 'commit', addon: string | undefined): void {
    this.#options.signal?.throwIfAborted()
    this.#options.onProgress?.({ step, addon })
  }
}

/** The same for two looks at an add-on only if no change came between them. */
export function identity(installed: AddonFiles | undefined): string {
  return JSON.stringify([installed?.dir, installed?.version, installed?.digest])
}
