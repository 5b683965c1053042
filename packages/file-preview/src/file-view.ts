import { open, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { AddonError } from '@addons/core'
import { type Html, html, type View } from '@addons/core/internal/view'

const MIB = 1024 ** 2
const CHUNK = 2 * MIB
// The browser holds the whole file, which is what lets it seek.
const MOST_BYTES = 256 * MIB

// A frame can fetch nothing, so it puts the file together from the view's own action.
const LOADER = html`<script type="module">
  const targets = document.querySelectorAll('[data-file]')
  try {
    const parts = []
    for (let part = 0; part < addons.props.parts; part++) {
      const text = atob(await addons.call('read', { part }))
      const bytes = new Uint8Array(text.length)
      for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
      parts.push(new Blob([bytes]))
    }
    const url = URL.createObjectURL(new Blob(parts, { type: addons.props.type }))
    for (const target of targets) target.src = url
  } catch (error) {
    for (const target of targets) target.dispatchEvent(new ErrorEvent('error', { message: error.message }))
  }
</script>`

/** A view in which each element marked `data-file` gets the file's bytes, of a media type, as its `src`. */
export async function fileView(path: string, type: string, markup: Html): Promise<View> {
  const { size, ino, mtimeMs } = await stat(path)
  if (size > MOST_BYTES) {
    throw new AddonError(
      'E_TOO_LARGE',
      `${basename(path)} is larger than ${MOST_BYTES / MIB} MiB`,
      {
        hint: 'Download it, and open it in another program.',
      },
    )
  }
  const parts = Math.ceil(size / CHUNK)

  async function read({ part }: { part: number }): Promise<string> {
    if (!Number.isInteger(part) || part < 0 || part >= parts) {
      throw new AddonError('E_NOT_FOUND', `The file has no part ${part}`, {
        hint: 'Count from 0, up to props.parts.',
      })
    }
    const file = await open(path)
    try {
      const now = await file.stat()
      if (now.ino !== ino || now.mtimeMs !== mtimeMs) {
        throw new AddonError('E_FILE_UNREADABLE', `${basename(path)} has changed`, {
          hint: 'Select it again.',
        })
      }
      const { buffer, bytesRead } = await file.read(Buffer.alloc(CHUNK), 0, CHUNK, part * CHUNK)
      return buffer.toString('base64', 0, bytesRead)
    } finally {
      await file.close()
    }
  }

  return { html: html`${markup}${LOADER}`, props: { type, parts }, actions: { read } }
}
