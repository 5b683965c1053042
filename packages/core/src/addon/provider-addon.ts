import type { MaybePromise } from '../data.js'
import { AddonError } from '../errors.js'
import type { Advice } from '../fix.js'
import { addonIdOf, BaseAddon } from './base-addon.js'

/** What a provider sees of the plugin that uses it. The options are the provider's own. */
export type PluginFacade = Pick<
  BaseAddon,
  'addOption' | 'hasOption' | 'getOption' | 'getOptionValue' | 'setOptionValue'
>

/** What the base classes of audio and search providers share. Their kinds call `initOptions`. */
export abstract class BaseProvider extends BaseAddon {
  /** Declares and reads this provider's options, as the same methods of `this` do. */
  get plugin(): PluginFacade {
    return this
  }

  /** Declares settings. It runs once, straight after the constructor, and by the same rules. */
  initOptions(): void {}

  /** Asked before each use, with the commands that it serves, if any. False fails that use. */
  isConfigured(_commands: readonly { cmd: string }[] = []): MaybePromise<boolean> {
    return true
  }

  /** What the user must do when `isConfigured` is false: a hint, or one with `fixes`. */
  getConfigMessage(): string | Advice {
    return { fixes: [{ action: 'configure', addon: addonIdOf(this) }] }
  }
}

/** The methods of `BaseProvider` that can wait for the first use, for a kind's `onDemand`. */
export const PROVIDER_METHODS: readonly string[] = [
  'initOptions',
  'isConfigured',
  'getConfigMessage',
]

/** Fails, in the provider's own words, unless it is ready. It is for kinds to call before each use. */
export async function assertConfigured(
  provider: BaseProvider,
  commands: readonly { cmd: string }[] = [],
): Promise<void> {
  if (await provider.isConfigured(commands)) return
  const said = provider.getConfigMessage()
  const advice = typeof said === 'string' ? { hint: said } : said
  throw new AddonError('E_SETTING_MISSING', `The provider ${provider.id} is not set up`, advice)
}
