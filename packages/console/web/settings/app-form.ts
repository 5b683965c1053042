import type { SettingInfo, SettingsForm } from '../../src/api/settings.js'
import type { Translate } from '../ui/text.js'

/** How the host's own settings are shown. One that is not named here goes under General. */
const LAYOUT: Record<string, Partial<SettingInfo>> = {
  mode: { advanced: true },
  debug: { advanced: true },
  model: { tab: 'models', use: 'models', scope: 'llm' },
  embedding_model: { tab: 'models', use: 'models', scope: 'text-embedding' },
  vision_models: { tab: 'models' },
  image_describe_model: { tab: 'models', use: 'models', scope: 'llm&vision' },
  tools: { tab: 'models' },
  max_commands: { tab: 'models' },
  max_steps: { tab: 'models' },
  context_window: { tab: 'models' },
  max_result_chars: { tab: 'models', advanced: true },
  native_tools: { tab: 'models', advanced: true },
  reply_context: { tab: 'models', advanced: true },
  policy_enabled: { tab: 'policy' },
  policy_allow: { tab: 'policy', use: 'addons' },
  policy_deny: { tab: 'policy', use: 'addons' },
  policy_unbound: { tab: 'policy', use: 'addons' },
  policy_addresses: { tab: 'policy' },
}

/** Gives the host's own settings their texts, tabs and pickers. */
export function appForm(form: SettingsForm, t: Translate): SettingsForm {
  const textOr = (key: string, fallback: string): string => (t(key) === key ? fallback : t(key))
  const settings = form.settings.map((setting) => ({
    ...setting,
    ...LAYOUT[setting.name],
    label: textOr(`console.settings.app.${setting.name}`, setting.label),
    description: textOr(`console.settings.app.${setting.name}.about`, setting.description),
    tooltip: '',
  }))
  const tabs = ['general', 'models', 'policy'].map((id) => ({
    id,
    label: t(`console.settings.tab.${id}`),
    options: settings
      .filter(({ tab = 'general', declared }) => declared && tab === id)
      .map(({ name }) => name),
    subtabs: [],
  }))
  return { settings, tabs }
}
