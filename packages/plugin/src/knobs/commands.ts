import type { BasePlugin } from '../base-plugin.js'
import type { Knobs, KnobsDefinition } from './knobs.js'

const REASON = { name: 'reason', description: 'Why, for the log of changes' } as const

/** Declares `<prefix>_knobs`, `<prefix>_tune` and, if there are presets, `<prefix>_preset`. */
export function declareCommands(
  plugin: BasePlugin,
  knobs: Knobs,
  definition: KnobsDefinition,
): void {
  const { prefix, presets = {} } = definition
  plugin.addCmd(`${prefix}_knobs`, {
    instruction: `List the knobs of ${prefix}: their values, their limits and the latest changes.`,
    effect: 'read',
    run: () => ({
      knobs: Object.entries(definition.knobs).map(([name, knob]) => ({
        name,
        ...knob,
        value: knobs.get(name),
        default: knob.value,
      })),
      changes: knobs.changes(10),
    }),
  })
  plugin.addCmd(`${prefix}_tune`, {
    instruction: `Set one knob of ${prefix}. A number is kept within its limits.`,
    params: [
      { name: 'knob', required: true, enum: Object.keys(definition.knobs) },
      { name: 'value', type: 'any', required: true, description: 'Text, a number or a boolean' },
      REASON,
    ],
    run: ({ knob, value, reason }) => knobs.set(knob, value, reason),
  })
  const names = Object.keys(presets)
  if (names.length === 0) return
  plugin.addCmd(`${prefix}_preset`, {
    instruction: `Reset the knobs of ${prefix} and apply a preset (${names.join(', ')}). With no name, list the presets.`,
    params: [{ name: 'name' }, REASON],
    run: ({ name, reason }) => (name?.trim() ? knobs.applyPreset(name.trim(), reason) : presets),
  })
}
