import { createReadStream } from 'node:fs'
import { access, constants, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { Readable } from 'node:stream'
import { AddonError, type ErrorData } from '@addons/core'
import { openPreview, PREVIEW_POINT, previewFor } from '@addons/file-preview/choose'
import { FOLDER_POINT, resolveInside } from '@addons/file-preview/folder'
import type { Host } from '@addons/host'
import { Hono } from 'hono'
import * as z from 'zod'
import type { ConsoleContext } from '../context.js'
import { body, describeError } from '../http.js'
import type { OpenView, Views } from '../views/views.js'

/** A file's preview. It has no view if no add-on takes the file, or if that one failed. */
export interface FilePreview {
  size: number
  view?: OpenView
  /** What went wrong in the add-ons that were tried. */
  errors: ErrorData[]
}

// No other add-on may say which folder is open, or it could have any file read.
const FILES_TOOL = 'file-browser'

/** Previews and downloads of the files in the folder that the Files tool shows. */
export function filesApi({ host }: ConsoleContext, views: Views): Hono {
  return new Hono()
    .post('/preview', async (c) => {
      const { path } = await body(c, z.object({ path: z.string() }))
      const { real, size } = await fileAt(host, path)
      const answer: FilePreview = { size, errors: [] }
      const fail = (thrown: unknown): void => void answer.errors.push(describeError(thrown, host))
      const preview = await previewFor(host.contributions(PREVIEW_POINT), real, fail)
      const data = preview && (await openPreview(preview, real).catch(fail))
      if (preview && data) answer.view = views.register(preview.addon, data)
      return c.json(answer)
    })
    .get('/download', async (c) => {
      const { real } = await fileAt(host, c.req.query('path') ?? '')
      const name = encodeURIComponent(basename(real)).replace(/['()*]/g, '_')
      return c.body(Readable.toWeb(createReadStream(real)) as ReadableStream, 200, {
        'Content-Type': 'application/octet-stream',
        'Content-Disposition': `attachment; filename*=UTF-8''${name}`,
        'Cache-Control': 'no-store',
      })
    })
}

async function fileAt(host: Host, path: string): Promise<{ real: string; size: number }> {
  const tool = host.contributions(FOLDER_POINT).find(({ addon }) => addon === FILES_TOOL)
  if (!tool) {
    throw new AddonError('E_NOT_FOUND', 'The Files tool is not enabled, so no folder is open', {
      fixes: [{ action: 'enable', addon: FILES_TOOL }],
    })
  }
  const real = await resolveInside(await tool.invoke<string>(), path)
  const stats = await stat(real)
  const readable = await access(real, constants.R_OK).then(
    () => true,
    () => false,
  )
  // Reading a pipe or a device might never end.
  if (stats.isFile() && readable) return { real, size: stats.size }
  throw new AddonError('E_FILE_UNREADABLE', `${path} is not a file that can be read`, {
    hint: 'Check its path and its rights.',
  })
}
