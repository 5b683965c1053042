import { AddonError, untilAborted } from '@addons/core'
import { homeEntry } from '../artifacts/entry.js'
import { sourceOf } from '../install/describe.js'
import type { ConsentRequest } from '../install/types.js'
import type { Installed } from '../registry/installed.js'
import { describeAddon } from '../supervisor/listing.js'
import type { UpkeepOptions } from './types.js'
import type { UpkeepContext } from './work.js'

/** Asks about a change to an installed add-on, and throws if it is declined. */
export async function askConsent(
  { parts }: UpkeepContext,
  addon: Installed,
  question: Partial<ConsentRequest> & { action: 'dependencies' | 'replace' },
  { consent, signal }: UpkeepOptions,
): Promise<void> {
  if (!consent) return
  const { id, digest } = addon
  const request = {
    addon: describeAddon(parts, homeEntry(addon), parts.profile.enabled(id) === true),
    source: sourceOf(addon),
    digest,
    dependencies: [],
    ...question,
  }
  if (await untilAborted(signal, () => consent(request))) return
  const act = question.action === 'replace' ? 'changing its source' : 'installing its dependencies'
  throw new AddonError('E_DECLINED', `${id} stays as it is, because ${act} was declined`, {
    hint: 'Nothing was changed.',
    addon: id,
  })
}
