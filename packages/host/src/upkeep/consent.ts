import { homeEntry } from '../artifacts/entry.js'
import { sourceOf } from '../install/origin.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { askConsent, type ConsentRequest } from '../supervisor/admission.js'
import { describeAddon } from '../supervisor/listing.js'
import type { UpkeepOptions } from './types.js'
import type { UpkeepContext } from './work.js'

/** Asks about a change to an installed add-on, and throws if it is declined. */
export async function askAbout(
  { supervisor }: UpkeepContext,
  addon: AddonFiles,
  question: Partial<ConsentRequest> & { action: 'dependencies' | 'replace' },
  options: UpkeepOptions,
): Promise<void> {
  const { id, digest } = addon
  const request = {
    addon: describeAddon(supervisor, homeEntry(addon), supervisor.profile.enabled(id) === true),
    source: sourceOf(addon),
    digest,
    dependencies: [],
    ...question,
  }
  await askConsent(request, options)
}
