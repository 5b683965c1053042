import { APP } from '@addons/core/internal'
import { usageError } from '../outcome.js'
import type { Session } from '../session.js'
import { readSetting, type SettingInput } from '../settings.js'
import { readHidden } from '../terminal/hidden.js'

/** `addons config set` */
export async function run(
  input: SettingInput & { value: string },
  session: Session,
): Promise<unknown> {
  const { id, option } = input
  const host = await session.openHost({ start: false })
  // A wrong name is refused before anyone types a secret for it.
  await readSetting(host, input)
  const given = input.value === '-' ? await readValue(input, session) : input.value
  if (id === APP && option === 'theme') (await import('@addons/console')).checkTheme(host, given)
  await host.settings.set(id, option, given)
  const { value } = await readSetting(host, input)
  session.print(`${id} ${option} = ${JSON.stringify(value)}`)
  return { value }
}

async function readValue({ id, option }: SettingInput, session: Session): Promise<string> {
  const value = await readHidden(`Value of ${id} ${option} (not shown):`, session)
  if (value) return value
  // Most likely the program before the pipe has failed, and the stored value is still wanted.
  throw usageError('Standard input held no value, so nothing was changed', {
    hint: `To remove the value, run: addons config unset ${id} ${option}`,
  })
}
