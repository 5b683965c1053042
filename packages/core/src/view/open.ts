import type { BaseAddon } from '../addon/base-addon.js'
import { STATE } from '../addon/state.js'
import type { Call } from '../command.js'
import { isRecord, own } from '../data.js'
import { AddonError } from '../errors.js'
import { assertKnownFields } from '../fields.js'
import type { Undo } from '../lifetime.js'
import { plain } from '../plain.js'
import { suggest } from '../suggest.js'
import { type Html, isHtml, markupOf } from './html.js'
import {
  type ActionOutcome,
  VIEW_POINT,
  type View,
  type ViewData,
  type ViewRequest,
} from './types.js'

const OPEN: unique symbol = Symbol.for('addons.views')

type OpenViews = Map<string, { view: View; release: Undo }>

/** Lets an add-on's views call it. A kind or base class does this before any `openView`. */
export function declareViews(addon: BaseAddon): void {
  if (addon[STATE].entries.has(`${VIEW_POINT.name}:`)) return
  addon.contribute(VIEW_POINT, {}, (request: ViewRequest, call) => answer(addon, request, call))
}

/** Keeps a view's actions until it is released or its add-on stops, and gives the rest as data. */
export function openView(
  addon: BaseAddon,
  given: View | Html,
  { onRelease }: { onRelease?(): unknown } = {},
): ViewData {
  const view = checked(given)
  const id = crypto.randomUUID()
  const data = plain({
    id,
    html: isHtml(view.html) ? String(view.html) : undefined,
    renders: typeof view.html === 'function' || undefined,
    page: view.page?.replaceAll('\\', '/').replace(/^\.?\//, ''),
    props: view.props,
    actions: Object.keys(view.actions ?? {}),
  })
  const open = viewsOf(addon)
  const release = addon.defer(async () => {
    open.delete(id)
    await onRelease?.()
  })
  open.set(id, { view, release })
  return data
}

/** The error for a view that is no longer open. */
export function viewClosed(): AddonError {
  return new AddonError('E_VIEW_CLOSED', 'The view was closed, or its add-on has restarted', {
    hint: 'Open it again.',
  })
}

// The objects of one run share a link, so any of them can answer for the views of all.
function viewsOf(addon: BaseAddon): OpenViews {
  const link = addon[STATE].linked('A view') as { [OPEN]?: OpenViews }
  link[OPEN] ??= new Map()
  return link[OPEN]
}

async function answer(addon: BaseAddon, request: ViewRequest, call: Call): Promise<ActionOutcome> {
  const open = viewsOf(addon).get(request.id)
  if (request.op === 'release') {
    await open?.release()
    return {}
  }
  if (!open) throw viewClosed()
  const { html, actions = {} } = open.view
  if (request.op !== 'call')
    return { html: markupOf(typeof html === 'function' ? await html() : html) }
  const action = own(actions, request.action)
  if (!action) {
    throw new AddonError('E_NOT_FOUND', `The view has no action "${request.action}"`, {
      hint: suggest(request.action, Object.keys(actions)),
    })
  }
  const result = await action(request.args === undefined ? {} : request.args, call)
  return isHtml(result) ? { html: String(result) } : { result: plain(result) }
}

function checked(given: View | Html): View {
  if (isHtml(given)) return { html: given }
  if (!isRecord(given as unknown) || (given.html === undefined) === (given.page === undefined))
    throw invalid('A view needs either html or a page', 'Give { html: html`…` } or { page }.')
  assertKnownFields('A view', given, ['html', 'page', 'props', 'actions'])
  const { html, page, actions = {} } = given
  if (html !== undefined && !isHtml(html) && typeof html !== 'function')
    throw invalid(
      "A view's html is plain text",
      'Write it with the html tag, which escapes values.',
    )
  if (page !== undefined && (typeof page !== 'string' || page.split(/[\\/]/).includes('..')))
    throw invalid(`The page ${page} is not in the add-on's folder`, 'Give a path like ui/a.html.')
  for (const [name, action] of Object.entries(actions)) {
    if (typeof action !== 'function')
      throw invalid(`The action "${name}" is not a function`, 'Make it one.')
  }
  return given
}

function invalid(message: string, hint: string): AddonError {
  return new AddonError('E_VIEW_INVALID', message, { hint })
}
