import { randomBytes } from 'node:crypto'
import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Cipher } from './cipher.js'

/** One saved note. */
export interface Note {
  id: string
  text: string
  pinned: boolean
  saved: string
}

const NOTE_FILE = /^[\da-f]{8}\.json$/

/** Keeps each note in a file of its own, so that calls made at the same time lose nothing. */
export class Notebook {
  readonly #dir: string
  readonly #cipher: Cipher

  constructor(dir: string, passphrase: string) {
    this.#dir = dir
    this.#cipher = new Cipher(passphrase)
  }

  /** Every note, newest first. */
  async all(): Promise<Note[]> {
    const notes: Note[] = []
    for (const name of await this.#files()) {
      const stored = await readFile(join(this.#dir, name), 'utf8').catch(unlessDeleted)
      if (stored === undefined) continue
      const note = JSON.parse(stored)
      notes.push({ ...note, text: this.#cipher.open(note.text) })
    }
    return notes.sort((a, b) => b.saved.localeCompare(a.saved))
  }

  /** Saves a note. The same text again replaces the note that has it. */
  async add(text: string, pinned: boolean): Promise<Note> {
    const same = (await this.all()).find((note) => note.text === text)
    const note = { id: same?.id ?? randomId(), text, pinned, saved: new Date().toISOString() }
    const draft = join(this.#dir, `${randomId()}.tmp`)
    await writeFile(draft, JSON.stringify({ ...note, text: this.#cipher.seal(text) }))
    await rename(draft, join(this.#dir, `${note.id}.json`))
    return note
  }

  /** Whether there was such a note. The id comes from a model, so it is never trusted as a path. */
  async delete(id: string): Promise<boolean> {
    const name = (await this.#files()).find((file) => file === `${id}.json`)
    if (name) await rm(join(this.#dir, name), { force: true })
    return name !== undefined
  }

  async #files(): Promise<string[]> {
    return (await readdir(this.#dir)).filter((name) => NOTE_FILE.test(name))
  }
}

function randomId(): string {
  return randomBytes(4).toString('hex')
}

function unlessDeleted(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error
}
