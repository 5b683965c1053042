import type { InvokeOptions, Mounted } from '@addons/core/internal/kernel'
import type { ViewData } from '@addons/core/internal/view'
import { hasExtension, type PreviewData, type PreviewRequest } from './contribution.js'

export { PREVIEW_POINT, type PreviewData } from './contribution.js'

/** A preview of an enabled add-on, from `host.contributions(PREVIEW_POINT)`. */
export type Preview = Mounted<PreviewData>

const ACCEPTS_MS = 5000

/**
 * The last preview that takes a file; a host lists built-ins first. Only one that overrides
 * `accepts` is activated. If that fails, `onFailure` hears of it and the search goes on.
 */
export async function previewFor(
  previews: readonly Preview[],
  path: string,
  onFailure: (error: unknown) => void,
): Promise<Preview | undefined> {
  const request: PreviewRequest = { method: 'accepts', path }
  for (const preview of [...previews].reverse()) {
    const accepted = preview.data.asks
      ? await preview.invoke(request, { timeoutMs: ACCEPTS_MS }).catch(onFailure)
      : hasExtension(path, preview.data.extensions)
    if (accepted === true) return preview
  }
  return undefined
}

/** Has a preview make a view of the file at an absolute path. Release the view afterwards. */
export function openPreview(
  preview: Preview,
  path: string,
  options?: InvokeOptions,
): Promise<ViewData> {
  const request: PreviewRequest = { method: 'open', path }
  return preview.invoke(request, options)
}
