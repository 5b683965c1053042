import type { Call } from '../command.js'
import type { MaybePromise } from '../data.js'
import type { Text } from '../i18n.js'
import { definePoint } from '../point.js'
import type { Html } from './html.js'

/** Where the requests of open views reach an add-on. */
export const VIEW_POINT = definePoint<object, ViewRequest>('view', { sandbox: {} })

/** Runs in the add-on when its view asks. If it gives `html`, that replaces what the view shows. */
// biome-ignore lint/suspicious/noExplicitAny: the author says what the page sends
export type ViewAction = (args: any, call: Call) => unknown

/** What an add-on shows: `html`, or a `page` in its folder. */
export interface View {
  /** As a function, it runs again when the language changes. */
  html?: Html | (() => MaybePromise<Html>)
  /** An HTML file, relative to the add-on's folder. */
  page?: string
  /** Plain data, which the page reads as `addons.props`. */
  props?: unknown
  /** What the view can have the add-on do, by name. */
  actions?: Record<string, ViewAction>
}

/** An open view, as plain data. */
export interface ViewData {
  /** Names it within one run of its add-on. */
  id: string
  /** Its markup, if that is fixed. */
  html?: string
  /** Its HTML file, relative to the add-on's folder. */
  page?: string
  /** Whether its HTML comes from a function, and is asked for with `render`. */
  renders?: boolean
  /** What the page reads as `addons.props`. */
  props?: unknown
  /** The names of its actions. */
  actions: string[]
}

/** What an action gave: a result, or new HTML. */
export interface ActionOutcome {
  /** Plain data for the page. */
  result?: unknown
  /** Markup to show from now on. */
  html?: string
}

/** What the handler at `VIEW_POINT` takes. */
export type ViewRequest =
  | { op: 'call'; id: string; action: string; args: unknown }
  | { op: 'render' | 'release'; id: string }

/** Where plugins offer views for the console's rail. Its handler gives a `ViewData`. */
export const RAIL_POINT = definePoint<RailData, undefined, ViewData>('rail_view', { sandbox: {} })

/** How a view is listed. */
export interface RailData {
  /** The view's id. */
  name: string
  /** Text, or a key of the add-on's translations. */
  label?: Text
  /** The name of a Lucide icon, such as `LayoutDashboard`. */
  icon?: string
  /** With `chat`, it takes the place of the console's chat. */
  slot?: 'chat'
}
