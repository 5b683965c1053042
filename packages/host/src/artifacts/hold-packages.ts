import type { AddonFiles } from '../registry/addon-files.js'

/** Running code may import a package at any time, so an update elsewhere must not delete them yet. */
export async function holdPackages({
  packagesDir,
  linked,
}: Pick<AddonFiles, 'packagesDir' | 'linked'>): Promise<(() => Promise<void>) | undefined> {
  if (!packagesDir || linked) return undefined
  const { hold } = await import('../dependencies/holds.js')
  // Nothing is deleted from a home that cannot be written.
  return hold(packagesDir, 'use').catch(() => undefined)
}
