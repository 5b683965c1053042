import {
  assertFunction,
  assertKnownFields,
  assertOneOf,
  type BaseAddon,
  type Call,
  declarationError,
  type MaybePromise,
  type Undo,
} from '@addons/core/internal'
import {
  answerRoute,
  declareViews,
  type Html,
  openView,
  RAIL_POINT,
  type RailData,
  ROUTE_POINT,
  type RouteData,
  type RouteRequest,
  type View,
} from '@addons/core/internal/view'

/** What `addView` takes: how the view is listed, and the view. */
export interface ViewDefinition extends Omit<RailData, 'name'>, View {
  /** Makes the view each time it is opened, in place of `html`, `page`, `props` and `actions`. */
  open?(): MaybePromise<View | Html>
}

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const

/** The methods that a route can answer. `GET` answers `HEAD` too. */
export type RouteMethod = (typeof METHODS)[number]

type NamesIn<Path extends string> = Path extends `${infer First}/${infer Rest}`
  ? NamesIn<First> | NamesIn<Rest>
  : Path extends `:${infer Name}`
    ? Name
    : Extract<Path, '*'>

/** Gives a `Response`, `html`, data to send as JSON, or nothing for status 204. */
export type RouteHandler<Path extends string = string> = (
  request: Request,
  params: Record<string extends Path ? string : NamesIn<Path>, string>,
) => unknown

const FIELDS = ['label', 'icon', 'slot', 'open', 'html', 'page', 'props', 'actions']

export function addView(addon: BaseAddon, name: string, definition: ViewDefinition): Undo {
  if (typeof name !== 'string' || !/^\w[\w.-]*$/.test(name))
    throw declarationError(`"${name}" cannot be a view's id`, 'Use letters, digits, - and _.')
  assertKnownFields(`View "${name}"`, definition, FIELDS)
  const { label, icon, slot, open, ...view } = definition
  if (slot !== undefined) assertOneOf(`The slot of view "${name}"`, slot, ['chat'])
  const sources = [open, view.html, view.page].filter((source) => source !== undefined)
  if (sources.length !== 1 || (open && Object.keys(view).length > 0)) {
    throw declarationError(
      `View "${name}" needs exactly one of html, page and open`,
      'With open, give props and actions in the view that it returns.',
    )
  }
  declareViews(addon)
  const data: RailData = { name, label, icon, slot }
  return addon.contribute(RAIL_POINT, data, async () => openView(addon, open ? await open() : view))
}

export function addRoute(
  addon: BaseAddon,
  method: string,
  path: string,
  handler: RouteHandler,
): Undo {
  assertOneOf("A route's method", method, METHODS)
  if (typeof path !== 'string' || !/^(?=\/)(\/[^/*?#{}]*)*(\/\*)?$/.test(path)) {
    throw declarationError(
      `${JSON.stringify(path)} cannot be a route's path`,
      'Write it like /items, /items/:id or /files/*.',
    )
  }
  const data: RouteData = { name: `${method} ${path}`, method, path }
  assertFunction(`The handler of ${data.name}`, handler)
  return addon.contribute(ROUTE_POINT, data, (crossed: RouteRequest, call: Call) =>
    answerRoute((request) => handler(request, crossed.params), crossed, call),
  )
}
