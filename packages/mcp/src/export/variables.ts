import { listOf, type OptionType } from '@addons/core/internal'
import type { Manifest, ManifestSetting } from '@addons/core/internal/manifest'
import type { SettingInfo } from '@addons/host'

/** Defaults of other types may have been computed from this machine, as a path is. */
const SHOWN_DEFAULTS: OptionType[] = ['bool', 'cmd', 'int', 'float', 'combo']

/** The environment variable that sets one option of an exported plugin. */
export interface Variable {
  /** The variable's name. */
  name: string
  /** The option that it sets. */
  option: string
  /** The option's type. */
  type: OptionType
  /** What it sets, in words. */
  description: string
  /** Whether the option must have a value. */
  required: boolean
  /** Whether its value should be kept out of `mcp.json`. */
  secret: boolean
  /** The values that it may have, if they are limited. */
  choices: string[]
  /** Absent where the default might depend on the exporting machine. */
  default?: string
}

/** Each option's own `env`, or else a variable named `<ID>_<OPTION>`. */
export function variablesFor(id: string, options: readonly SettingInfo[]): Variable[] {
  const taken = new Set([
    'PLUGIN_ROOT',
    'PLUGIN_DATA',
    ...options.flatMap(({ env }) => listOf(env)),
  ])
  function coin(option: string): string {
    const words = `${id}_${option}`.toUpperCase().replace(/[^A-Z0-9]+/g, '_')
    const stem = words.replace(/^\d/, '_$&')
    let name = stem
    for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`
    taken.add(name)
    return name
  }

  return options
    .filter(({ type }) => type !== 'button')
    .map(({ name, env, type, label, description, required, secret, choices, default: usual }) => ({
      name: listOf(env)[0] ?? coin(name),
      option: name,
      type,
      description: type === 'cmd' ? 'Whether this tool is offered' : description || label,
      required: required === true,
      secret,
      choices: choices.map(({ value }) => value),
      default: SHOWN_DEFAULTS.includes(type) && usual !== null ? String(usual) : undefined,
    }))
}

/** The manifest with a setting for each variable, which the host merges with the code's option. */
export function withVariables(manifest: Manifest, variables: readonly Variable[]): Manifest {
  const settings = new Map(manifest.settings?.map((each) => [each.name ?? each.key, each]))
  for (const { name, option, type } of variables) {
    settings.set(option, { env: name, ...(settings.get(option) ?? { name: option, type }) })
  }
  return { ...manifest, settings: [...settings.values()] }
}

/**
 * The settings through which a host of ours sets the variables. One whose default is not shown is
 * text, which is not passed on while it is empty, so that the code's own default applies.
 */
export function settingsFor(
  variables: readonly Variable[],
  options: readonly SettingInfo[],
): ManifestSetting[] {
  return variables.flatMap(({ name: env, option: name, type, secret, default: value }) => {
    // A host has its own switch for each tool that a server offers.
    if (type === 'cmd' && value === 'true') return []
    const info = options.find((option) => option.name === name) as SettingInfo
    const { label, description, min, max, choices } = info
    const common = { name, env, label, description, secret }
    if (secret || value === undefined)
      return { ...common, type: 'text', required: info.required === true && !info.default }
    const keys = choices.map((choice) => ({ [choice.value]: choice.label }))
    return { ...common, type, value: info.default, min, max, ...(type === 'combo' && { keys }) }
  })
}
