import type { Session } from '../session.js'
import { readSetting, type SettingInput } from '../settings.js'
import { display } from '../terminal/text.js'

/** `addons config get` */
export async function run(input: SettingInput, session: Session): Promise<unknown> {
  const { value } = await readSetting(await session.openHost({ start: false }), input)
  session.print(display(value ?? '', 2))
  return { value }
}
