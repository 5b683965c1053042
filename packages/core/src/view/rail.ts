import type { Text } from '../i18n.js'
import { definePoint } from '../point.js'
import type { ViewData } from './types.js'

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
