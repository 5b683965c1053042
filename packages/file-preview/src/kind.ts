import { declarationError, type Kind } from '@addons/core/internal'
import {
  declareViews,
  openView,
  VIEW_POINT,
  type View,
  type ViewData,
} from '@addons/core/internal/view'
import type { BaseFilePreview } from './base-file-preview.js'
import {
  bareExtension,
  PREVIEW_POINT,
  type PreviewData,
  type PreviewRequest,
} from './contribution.js'

/** How a host runs add-ons of type `file_preview`. */
export const filePreviewKind: Kind<BaseFilePreview> = {
  type: 'file_preview',
  base: 'BaseFilePreview',
  points: [PREVIEW_POINT, VIEW_POINT],
  onDemand: ['accepts', 'createView', 'releaseView'],

  declare(preview, { overrides }) {
    if (typeof preview.createView !== 'function') {
      throw declarationError(
        `${preview.id} has no createView()`,
        "Add createView(path), which returns a view. It stands for PyGPT's create_widget.",
      )
    }
    const shown = new WeakSet<View>()
    declareViews(preview)
    preview.contribute(
      PREVIEW_POINT,
      describe(preview, overrides.has('accepts')),
      ({ method, path }: PreviewRequest) =>
        method === 'accepts' ? accepts(preview, path) : open(preview, path, shown),
    )
  },
}

function describe({ id, extensions }: BaseFilePreview, asks: boolean): PreviewData {
  const isExtension = (item: unknown): boolean =>
    typeof item === 'string' && /^[^\s,*/\\]+$/.test(bareExtension(item))
  if (!Array.isArray(extensions) || !extensions.every(isExtension)) {
    throw declarationError(
      `"extensions" of ${id} is not a list of extensions`,
      "Write it like ['json', 'geojson'].",
    )
  }
  if (extensions.length === 0 && !asks) {
    throw declarationError(`${id} would show no file`, 'Give it extensions, or override accepts().')
  }
  return { name: id, extensions: extensions.map(bareExtension), asks }
}

async function accepts(preview: BaseFilePreview, path: string): Promise<boolean> {
  const answer = await preview.accepts(path)
  if (typeof answer === 'boolean') return answer
  throw declarationError(`accepts() of ${preview.id} gave no boolean`, 'Return true or false.')
}

async function open(
  preview: BaseFilePreview,
  path: string,
  shown: WeakSet<View>,
): Promise<ViewData> {
  const view = await preview.createView(path)
  if (shown.has(view)) {
    throw declarationError(
      `createView() of ${preview.id} gave the same view twice`,
      'Return a new object from each call, since each is released by itself.',
    )
  }
  const data = openView(preview, view, { onRelease: () => preview.releaseView(view) })
  shown.add(view)
  return data
}
