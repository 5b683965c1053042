import { findOption } from '@addons/core/internal'
import type { Host, SettingInfo } from '@addons/host'

/** Names one setting. */
export interface SettingInput {
  id: string
  option: string
}

/** A setting as it may be shown, which for a secret is masked. */
export async function readSetting(host: Host, { id, option }: SettingInput): Promise<SettingInfo> {
  const settings = await host.settings.list(id)
  const found = settings.find(({ name }) => name === option)
  if (found) return found
  // Asked only for its error, which knows why the option is unknown. Its value would be unmasked.
  await host.settings.get(id, option)
  return findOption(id, settings, option) as SettingInfo
}
