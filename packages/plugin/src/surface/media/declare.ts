import { askHost, type BaseAddon } from '@addons/core'

/** A saved file. `![alt](url)` shows it in a chat. */
export interface MediaRef {
  /** Names the stored file. */
  id: string
  /** Signed, so it needs no token, and it expires with the file. */
  url: string
  /** Its media type. */
  mime: string
}

export function saveMedia(
  plugin: BaseAddon,
  data: Uint8Array,
  mime: string,
  meta?: Record<string, unknown>,
): Promise<MediaRef> {
  return askHost(plugin, 'saveMedia', { data, mime, meta })
}
