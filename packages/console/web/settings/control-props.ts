import type { Json } from '@addons/core/internal'
import type { SettingInfo } from '../../src/api/settings.js'

/** What every control of a form is given. */
export interface ControlProps {
  setting: SettingInfo
  value: Json
  onChange(value: Json): void
  /** Ties the control to its label, description and error. */
  aria: { id: string; 'aria-describedby': string; 'aria-invalid': boolean }
}
