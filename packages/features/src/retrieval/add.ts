import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { AddonError, type ErrorData, isAddonError, messageOf } from '@addons/core/internal'
import { isUrl, LOADER_POINT, type Loader, load, loaderFor } from '@addons/loader/load'
import { Batch } from './batch.js'
import { embedderOf } from './embedder.js'
import type { Entry } from './segments.js'
import { isFolder, isWithin, sourceOf, stampOf } from './sources.js'
import { split } from './split.js'
import type { AddOptions, AddReport, RetrievalHost } from './types.js'
import { assertSameModel, catchUp, storeNamed, widthOf } from './vectors.js'
import { walk } from './walk.js'
import { type Writer, writing } from './writer.js'

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(\s|\\[rn])+([\w+/]{40}|Proc-Type|Version)/

/** A file or URL to read. It has a `folder` if it was found by walking. */
interface Target {
  source: string
  location: string
  folder?: string
}

/** Adds files, folders and URLs to an index, which it makes if need be. */
export async function addToIndex(
  host: RetrievalHost,
  name: string,
  sources: readonly string[],
  options: AddOptions = {},
): Promise<AddReport> {
  if (name.trim() === '') {
    throw new AddonError('E_USAGE', "The index's name is empty", { hint: 'Give any name.' })
  }
  const embedder = await embedderOf(host, options.signal)
  return writing(host.store, name, options, async (writer) => {
    await chooseStore(host, writer, options.store)
    if (embedder) assertSameModel(writer.head, embedder.model, await widthOf(embedder))
    const adding = new Adding(host, writer, options)
    await adding.run(sources)
    await catchUp(host, writer, embedder, options)
    return adding.report
  })
}

async function chooseStore(host: RetrievalHost, writer: Writer, store?: string): Promise<void> {
  const { head } = writer
  if (store === undefined || store === head.store) return
  storeNamed(host, store)
  if (head.vectors) {
    throw new AddonError(
      'E_INDEX_MISMATCH',
      `The index "${head.name}" is in the store "${head.store}"`,
      {
        hint: 'Rebuilding it moves it.',
        fixes: [{ action: 'rebuild-index', index: head.name, store }],
      },
    )
  }
  if (writer.exists) await writer.save({ store })
  else head.store = store
}

/** One run over the sources. */
class Adding {
  readonly report: AddReport = {
    added: [],
    updated: [],
    removed: [],
    unchanged: 0,
    skipped: [],
    failed: [],
  }
  readonly #writer: Writer
  readonly #batch: Batch
  readonly #loaders: Loader[]
  /** By add-on: a loader that was updated reads its files again. */
  readonly #versions: Map<string, string>
  readonly #homes: string[]
  readonly #options: AddOptions

  constructor(host: RetrievalHost, writer: Writer, options: AddOptions) {
    this.#writer = writer
    this.#batch = new Batch(writer)
    this.#loaders = host.contributions(LOADER_POINT)
    const enabled = host.list().filter((addon) => addon.enabled)
    this.#versions = new Map(enabled.map(({ id, version }) => [id, version]))
    this.#homes = host.paths ? [host.paths.home, host.paths.profile].map(sourceOf) : []
    this.#options = options
  }

  async run(locations: readonly string[]): Promise<void> {
    const { signal, onProgress } = this.#options
    const held = await this.#writer.held()
    const { targets, folders } = await this.#gather(locations)
    let done = 0
    try {
      for (const target of targets.values()) {
        signal?.throwIfAborted()
        onProgress?.({ done: done++, total: targets.size, message: target.source })
        await this.#read(target, held.get(target.source)?.entry).catch((error) => {
          signal?.throwIfAborted()
          if (isAddonError(error, 'E_HOST_CLOSED')) throw error
          this.#fail(target, target.folder === undefined, error)
        })
        await this.#batch.saveIfDue()
      }
      for (const { entry } of held.values()) {
        if (!targets.has(entry.source) && this.#hasGone(entry, folders)) this.#remove(entry.source)
      }
    } finally {
      await this.#batch.save()
    }
    onProgress?.({ done, total: done })
  }

  async #gather(
    locations: readonly string[],
  ): Promise<{ targets: Map<string, Target>; folders: string[] }> {
    const targets = new Map<string, Target>()
    const folders: string[] = []
    for (const location of locations) {
      const source = sourceOf(location)
      if (!isFolder(source)) {
        targets.set(source, { source, location: isUrl(location) ? location : source })
        continue
      }
      folders.push(source)
      const { files, skipped, unreadable } = await walk(source, this.#homes, this.#options.signal)
      for (const file of files.filter((file) => !targets.has(file))) {
        targets.set(file, { source: file, location: file, folder: source })
      }
      for (const item of skipped) this.report.skipped.push(item)
      for (const { source: inner, error } of unreadable) {
        this.#fail({ source: inner, location: inner }, inner === source, error)
      }
    }
    return { targets, folders }
  }

  async #read({ source, location, folder }: Target, before: Entry | undefined): Promise<void> {
    const fileStamp = isUrl(source) ? undefined : stampOf(source)
    const loader = loaderFor(this.#loaders, location)
    if (!loader && folder) {
      this.report.skipped.push({ source, reason: 'No enabled loader reads its kind' })
      return
    }
    const version = loader && this.#versions.get(loader.addon)
    const stamp = fileStamp && `${loader?.data.name} ${version} ${fileStamp}`
    // A file that is named is read again, which is how a loader's new settings reach it.
    if (folder && stamp && stamp === before?.stamp) {
      this.report.unchanged++
      return
    }

    const loaded = await load(this.#loaders, location, { signal: this.#options.signal })
    const text = loaded.map((piece) => piece.text).join('\n\n')
    const passages = split(text)
    const hasKey = folder !== undefined && PRIVATE_KEY.test(text)
    if (hasKey || passages.length === 0) {
      this.report.skipped.push({
        source,
        reason: hasKey ? 'It holds a private key' : 'It has no text',
      })
      if (before) this.#remove(source)
      return
    }
    const digest = createHash('sha256').update(text).digest('base64url')
    if (digest === before?.digest) {
      this.report.unchanged++
      if (stamp && stamp !== before.stamp) this.#batch.restamp(source, stamp)
      return
    }
    this.#batch.add({
      entry: { source, folder: before ? before.folder : folder, stamp, digest },
      passages,
    })
    this.report[before ? 'updated' : 'added'].push(source)
  }

  /** A hidden or ignored file that was added by name stays for as long as it exists. */
  #hasGone({ source, folder }: Entry, walked: string[]): boolean {
    if (!walked.some((root) => isWithin(source, root))) return false
    if (this.report.failed.some((failure) => isWithin(source, failure.source))) return false
    return (folder !== undefined && walked.includes(folder)) || !existsSync(source)
  }

  #remove(source: string): void {
    this.#batch.remove(source)
    this.report.removed.push(source)
  }

  #fail({ source, location }: Target, named: boolean, thrown: unknown): void {
    const error = describeFailure(source, thrown)
    // The location may hold a password.
    error.message = error.message.split(location).join(source)
    this.report.failed.push({ source, named, error })
  }
}

function describeFailure(source: string, thrown: unknown): ErrorData {
  if (isAddonError(thrown)) return thrown.toJSON()
  const isMissing = (thrown as NodeJS.ErrnoException).code === 'ENOENT'
  return {
    code: 'E_FILE_UNREADABLE',
    message: `${source} cannot be read: ${isMissing ? 'there is no such file' : messageOf(thrown)}`,
    hint: 'Check its path and its rights.',
  }
}
