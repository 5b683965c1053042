import type { Kernel } from '@addons/core/kernel'
import type { LoadedCode, Loader, LoadRequest } from '../loading/loader.js'
import type { Installed } from '../registry/installed.js'
import { holdPackages } from './hold-packages.js'

/** Lets go of code. */
export type Release = () => Promise<void>

/** One evaluation of an add-on's files. It lasts while anyone holds it. */
export class Code {
  readonly loaded: Promise<LoadedCode>
  /** Whether several tenants may run it. */
  shared = false
  readonly #holders = new Set<{ user: Kernel | undefined }>()
  #releasePackages: Release | undefined

  /** Uncaught faults go to `owner`. */
  constructor(loader: Promise<Loader>, files: Installed, owner: Kernel) {
    let mapStack: LoadedCode['mapStack'] | undefined
    const onFault = (error: Error): void => owner.fault(files.id, this.#masked(error), mapStack)
    this.loaded = this.#load(loader, files, onFault).then((code) => {
      mapStack = code.mapStack
      return code
    })
  }

  /** `user` is a kernel that runs objects of this code. */
  hold(user?: Kernel): Release {
    const holder = { user }
    this.#holders.add(holder)
    return async () => {
      if (!this.#holders.delete(holder) || this.#holders.size > 0) return
      const code = await this.loaded.catch(() => undefined)
      code?.dispose()
      await this.#releasePackages?.()
    }
  }

  async #load(
    loader: Promise<Loader>,
    files: Installed,
    onFault: LoadRequest['onFault'],
  ): Promise<LoadedCode> {
    const { id, dir, manifest, packagesDir, linked } = files
    this.#releasePackages = await holdPackages(files)
    return (await loader).load({
      id,
      dir,
      entrypoints: manifest?.entrypoint ?? [],
      fingerprint: files.digest && files.fingerprint,
      packagesDir,
      declared: manifest?.external_dependencies,
      linked,
      onFault,
    })
  }

  // Nothing tells whose object a stray fault came from, so every user's secrets are masked.
  #masked(error: Error): Error {
    if (!this.shared) return error
    const mask = (text: string): string =>
      [...this.#holders].reduce(
        (said, { user }) => user?.reporter.redactor.redact(said) ?? said,
        text,
      )
    return Object.assign(new Error(mask(error.message)), { stack: mask(error.stack ?? '') })
  }
}

/** One evaluation of each add-on, kept for later runs, such as that which all tenants use. */
export class SharedCode {
  readonly #byId = new Map<string, { files: Installed; code: Code; release: Release }>()

  find(files: Installed): Code | undefined {
    const kept = this.#byId.get(files.id)
    return kept?.files === files ? kept.code : undefined
  }

  /** Keeps code for later runs, unless it fails to load. */
  keep(files: Installed, code: Code): void {
    void this.retire(files.id)
    code.shared = true
    this.#byId.set(files.id, { files, code, release: code.hold() })
    code.loaded.catch(() => (this.find(files) === code ? this.retire(files.id) : undefined))
  }

  /** Those who run it go on; the next tenant gets a new evaluation. */
  async retire(id: string): Promise<void> {
    const kept = this.#byId.get(id)
    this.#byId.delete(id)
    await kept?.release()
  }

  async close(): Promise<void> {
    for (const id of [...this.#byId.keys()]) await this.retire(id)
  }
}
