import { AddonError, BasePlugin, Event } from '@addons/plugin'
import { type Note, Notebook } from './notebook.js'

/** Gives a model a memory: notes that it can add, find and delete, and pin to its prompt. */
export class Notes extends BasePlugin {
  maxResults = this.addOption('max_results', 'int', { value: 10, min: 1 })
  passphrase = this.addOption('passphrase', 'text', { secret: true, env: 'NOTES_PASSPHRASE' })
  #notebook: Notebook | undefined

  constructor() {
    super()

    this.addCmd('add_note', {
      instruction: 'Save a note for later conversations.',
      params: [
        { name: 'text', required: true, description: 'What to remember' },
        { name: 'pinned', type: 'bool', default: false, description: 'Keep it in every prompt' },
      ],
      run: ({ text, pinned }) => this.notebook.add(text, pinned),
    })

    this.addCmd('find_notes', {
      instruction: 'Find saved notes, newest first.',
      effect: 'read',
      params: [{ name: 'query', default: '', description: 'Words that a note must all contain' }],
      run: ({ query }) => this.find(query),
    })

    // A model's call of a destructive command waits for the user's approval.
    this.addCmd('delete_note', {
      instruction: 'Delete a note for good.',
      effect: 'destructive',
      params: [{ name: 'id', required: true, description: 'The id that find_notes gave' }],
      run: ({ id }) => this.delete(id),
    })

    this.on(Event.POST_PROMPT_END, async (event) => {
      const pinned = (await this.notebook.all()).filter((note) => note.pinned)
      const lines = pinned.map((note) => `\n- ${note.text}`).join('')
      if (lines) event.data.value += `\n\n${this.trans('pinned')}${lines}`
    })
  }

  // Changing a setting re-creates the plugin, so this never holds an old passphrase.
  get notebook(): Notebook {
    this.#notebook ??= new Notebook(this.dataDir, this.passphrase.value)
    return this.#notebook
  }

  async find(query: string): Promise<Note[]> {
    const words = query.toLowerCase().split(/\s+/)
    return (await this.notebook.all())
      .filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)))
      .slice(0, this.maxResults.value)
  }

  async delete(id: string): Promise<string> {
    if (await this.notebook.delete(id)) return this.trans('deleted', { id })
    throw new AddonError('E_NOTE_UNKNOWN', this.trans('unknown', { id }), {
      hint: this.trans('unknown.hint'),
    })
  }
}
