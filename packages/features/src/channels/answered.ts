import { addonKey, type Format, type Store, type Versioned, versioned } from '@addons/host'

const REMEMBERED = 1000

const FORMAT: Format<{ ids: string[] }> = {
  version: 1,
  empty: () => ({ ids: [] }),
  check: ({ ids }) => (Array.isArray(ids) ? undefined : '"ids" must be a list'),
}

/** The latest messages that a channel answered, in whichever host. */
export class Answered {
  readonly #record: Versioned<{ ids: string[] }>

  constructor(store: Store, addon: string, channel: string) {
    this.#record = versioned(store, addonKey(addon, `channels/${channel}`), FORMAT)
  }

  async has(id: string): Promise<boolean> {
    return (await this.#record.get()).ids.includes(id)
  }

  async add(id: string): Promise<void> {
    await this.#record.update(({ ids }) => ({ ids: [...ids, id].slice(-REMEMBERED) }))
  }
}
