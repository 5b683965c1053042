import { AddonError, messageOf } from '@addons/core/internal'
import type { Keychain } from '@addons/host'
import type { AsyncEntry } from '@napi-rs/keyring'

const SERVICE = 'addons'
/** A keychain that takes this long is most likely asking for its password on the desktop. */
const SLOW_MS = 3000

/** The operating system's keychain. Its native code is loaded only when a key is needed. */
export function systemKeychain(note: (text: string) => void): Required<Keychain> {
  function patiently<T>(answer: Promise<T>): Promise<T> {
    const slow = setTimeout(note, SLOW_MS, 'Waiting for the system keychain to be unlocked.')
    return answer.finally(() => clearTimeout(slow))
  }

  return {
    get: async (name) => patiently((await entryOf(name)).getPassword()),
    async set(name, key) {
      // An entry cannot even be named on a system that has no keychain.
      const entry = await entryOf(name).catch(() => undefined)
      await patiently(Promise.resolve(entry?.setPassword(key))).catch((cause) => {
        throw new AddonError('E_KEYCHAIN', `The keychain takes no new key: ${messageOf(cause)}`, {
          hint: 'Unlock it and try again. To keep the key in the home instead, name the home with --home this once.',
          cause,
        })
      })
      return entry !== undefined
    },
  }
}

async function entryOf(name: string): Promise<AsyncEntry> {
  const { AsyncEntry } = await import('@napi-rs/keyring')
  // Left to choose, the library falls back on the kernel's keyring, which a restart empties.
  return new AsyncEntry(SERVICE, name, { linux: { store: 'secret-service' } })
}
