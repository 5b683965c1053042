import { AddonError } from '@addons/core'
import { compareVersions } from '@addons/core/internal/manifest'
import type { AddonFiles } from '../registry/addon-files.js'
import { describeSource } from '../sources/parse.js'
import { install } from './install.js'
import { findNewest } from './newest.js'
import type { UpdateOptions, UpdateOutcome } from './types.js'
import { forEachAddon, installedAddons, passOn, type UpkeepContext } from './work.js'

/** Brings one add-on, or each, to the newest version that its own source has. */
export async function update(
  context: UpkeepContext,
  id: string | undefined,
  options: UpdateOptions,
): Promise<UpdateOutcome[]> {
  if (options.force && id === undefined) {
    throw new AddonError('E_USAGE', 'An update is forced for one add-on at a time', {
      hint: 'Name the add-on whose new signer or source you accept.',
    })
  }
  return forEachAddon(
    await installedAddons(context, id),
    options,
    (addon) => updateOne(context, addon, options, id !== undefined),
    ({ id, version }, error) => ({ id, status: 'failed', version, error }),
  )
}

async function updateOne(
  context: UpkeepContext,
  addon: AddonFiles,
  options: UpdateOptions,
  isNamed: boolean,
): Promise<UpdateOutcome> {
  const { id, type, version } = addon
  options.onProgress?.({ step: 'fetch', addon: id })
  const offer = await findNewest(context, addon, options.signal)
  if ('status' in offer) return { id, version, ...offer }

  const { source, sha256, provenance, version: latest } = offer
  if (offer.id !== id || offer.type !== type) {
    throw new AddonError(
      'E_SOURCE_INVALID',
      `${describeSource(source)} now holds the ${offer.type} "${offer.id}", not the ${type} "${id}"`,
      { hint: `Find where ${id} is now.`, fixes: [{ action: 'reinstall', addon: id }] },
    )
  }
  const order = compareVersions(latest, version)
  if (order < 0) {
    return { id, version, status: 'current', reason: `Its source has ${latest}, which is older` }
  }
  if (order === 0) return { id, version, status: 'current' }
  if (!isNamed && latest === addon.keptVersion) {
    const reason = `${latest} was rolled back. To take it again, update ${id} by name`
    return { id, version, status: 'skipped', latest, reason }
  }
  if (options.check) return { id, version, status: 'available', latest }

  const expect = { id, type, version: latest, signer: offer.signer }
  const { force } = options
  await install(context, source, { ...passOn(id, options), sha256, expect, provenance, force })
  return { id, version, status: 'updated', latest }
}
