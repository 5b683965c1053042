import {
  AddonError,
  assertKnownFields,
  coerceOption,
  declarationError,
  defineOption,
  findOption,
  fixToSet,
  isRecord,
  type OptionSpec,
  own,
  suggest,
} from '@addons/core/internal'
import type { Preset } from '@addons/core/internal/turn'
import type { AgentSchema } from './types.js'

/** Where an agent keeps its `Settings`. Any copy of this package can find them there. */
export const SETTINGS: unique symbol = Symbol.for('addons.agent.settings')

/** An agent's schema and presets, and the options that they become. */
export class Settings {
  schema: AgentSchema = {}
  readonly presets = new Map<string, Preset>()
  /** Named without the prefix. */
  options: OptionSpec[] = []
  /** Keeps apart the options of several agents in one add-on. */
  prefix = ''

  /** Checks a preset's names and values, as `config set` would. */
  check(id: string, preset: unknown): Preset {
    if (!isRecord(preset)) {
      throw new AddonError('E_SETTING_INVALID', `A preset of ${id} is not an object`, {
        hint: 'Write it as { "<option>": value }.',
      })
    }
    return Object.fromEntries(
      Object.entries(preset).map(([name, value]) => {
        const option = findOption(id, this.options, name)
        if (!option.secret) return [name, coerceOption(option, value)]
        throw new AddonError('E_SETTING_INVALID', `A preset of ${id} holds the secret "${name}"`, {
          hint: 'Presets are not encrypted. Take it out of the preset.',
          fixes: [fixToSet(id, option)],
        })
      }),
    )
  }

  /** A preset by its name, the operator's before the agent's own, or by its values. */
  choose(id: string, chosen: string | Preset | undefined, stored: unknown): Preset {
    if (typeof chosen !== 'string') return this.check(id, chosen ?? {})
    const all = { ...Object.fromEntries(this.presets), ...(isRecord(stored) && stored) }
    const preset = own(all, chosen)
    if (preset !== undefined) return this.check(id, preset)
    throw new AddonError('E_SETTING_UNKNOWN', `${id} has no preset "${chosen}"`, {
      hint: suggest(chosen, Object.keys(all)),
    })
  }
}

/** A schema in the one option model, with a tab for each section. */
export function readSchema({ __prompt__: prompt, ...sections }: AgentSchema): {
  options: OptionSpec[]
  tabs: Record<string, string>
} {
  const options = [defineOption('prompt', 'textarea', { label: 'Prompt', value: prompt })]
  const tabs: Record<string, string> = {}
  for (const [tab, section] of Object.entries(sections)) {
    if (typeof section !== 'object' || !isRecord(section?.options)) {
      throw declarationError(
        `The section "${tab}" has no options`,
        'Write it as { label, options: { <key>: { type, value } } }.',
      )
    }
    assertKnownFields(`The section "${tab}"`, section, ['label', 'options'])
    tabs[tab] = section.label ?? tab
    for (const [key, { type, default: value, ...fields }] of Object.entries(section.options)) {
      options.push(defineOption(`${tab}.${key}`, type, { value, tab, ...fields }))
    }
  }
  return { options, tabs }
}
