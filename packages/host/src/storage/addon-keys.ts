/** Starts the key of every record that belongs to one add-on, in any tenant's store. */
export const ADDON_KEYS = 'addons/'

/** The key of a record that a feature keeps for an add-on. A purge deletes every such record. */
export function addonKey(id: string, name: string): string {
  return `${ADDON_KEYS}${id}/${name}`
}
