import { allow, askHost, type BaseAddon, defineService } from '@addons/core'

/** A saved file. `![alt](url)` shows it in a chat. */
export interface MediaRef {
  /** Names the stored file. */
  id: string
  /** Signed, so it needs no token, and it expires with the file. */
  url: string
  /** Its media type. */
  mime: string
}

/** The service behind `saveMedia`. */
export const SAVE_MEDIA = defineService<
  { data: Uint8Array; mime: string; meta?: Record<string, unknown> },
  MediaRef
>('saveMedia', { feature: 'media() from @addons/features/media', sandbox: allow })

export function saveMedia(
  plugin: BaseAddon,
  data: Uint8Array,
  mime: string,
  meta?: Record<string, unknown>,
): Promise<MediaRef> {
  return askHost(plugin, SAVE_MEDIA, { data, mime, meta })
}
