import {
  AddonError,
  type Fix,
  isAddonError,
  type MaybePromise,
  messageOf,
  type Point,
} from '@addons/core/internal'
import type { Mounted } from '@addons/core/internal/kernel'
import type { AudioProviderData } from './points.js'

/** An audio provider, ready to be used. */
export type AudioProvider<Data = AudioProviderData> = Omit<Mounted<Data>, 'stream'>

/** What `speak` and `transcribe` need of a host. A host and a tenant both have it. */
export interface AudioHost {
  /** The providers at a point. */
  contributions<Data>(point: Point<Data>): MaybePromise<AudioProvider<Data>[]>
  /** Where the user's choice of provider is read. */
  settings?: { get(id: string, name: string): Promise<unknown> }
}

/** What `speak` and `transcribe` both take. */
export interface AudioOptions {
  /** By default, the one in the settings, else one that is set up. */
  provider?: string
  /** Cancels the work when it aborts. */
  signal?: AbortSignal
  /** By default, 30 minutes. */
  timeoutMs?: number
}

/** One direction of speech. */
export interface Direction {
  point: Point<AudioProviderData>
  /** The plugin whose setting `provider` holds the choice. */
  owner: string
  what: string
}

/** A long recording takes far more than a command's time limit. */
export const DEFAULT_TIMEOUT_MS = 30 * 60 * 1000

/** The provider that was chosen, else the first that is set up. `assertSuits` throws to refuse one. */
export async function chooseProvider(
  host: AudioHost,
  { point, owner, what }: Direction,
  options: AudioOptions,
  assertSuits: (data: AudioProviderData) => void = () => {},
): Promise<AudioProvider> {
  const providers = await host.contributions(point)
  const name = options.provider || (await storedChoice(host, owner))
  if (name) {
    const { findProvider } = await import('@addons/core/internal/kernel')
    const chosen = findProvider(providers as Mounted<AudioProviderData>[], name, what)
    assertSuits(chosen.data)
    return chosen
  }
  const reasons: string[] = []
  const fixes: Fix[] = []
  // Built-ins are listed first, and what the user installed goes before them.
  for (const provider of providers.toReversed()) {
    try {
      assertSuits(provider.data)
      await provider.invoke({ check: true }, { signal: options.signal })
      return provider
    } catch (error) {
      if (isAddonError(error, 'E_CANCELLED')) throw error
      const known = isAddonError(error) ? error : undefined
      reasons.push(`${messageOf(error)}.`, ...(known?.hint ? [known.hint] : []))
      fixes.push(...(known?.fixes ?? []))
    }
  }
  throw new AddonError('E_SETTING_MISSING', `No ${what} is ready for this`, {
    hint: reasons.join('\n') || `Install and enable an add-on of type ${point.name}.`,
    fixes,
  })
}

async function storedChoice({ settings }: AudioHost, owner: string): Promise<string> {
  try {
    return String((await settings?.get(owner, 'provider')) ?? '')
  } catch (error) {
    // An app need not have the standard add-ons.
    if (isAddonError(error, 'E_NOT_INSTALLED')) return ''
    throw error
  }
}
