import {
  ADDON_TYPE,
  BaseAddon,
  declarationError,
  defaultOf,
  findOption,
  type MaybePromise,
  type OptionSpec,
  own,
} from '@addons/core/internal'
import type { Preset } from '@addons/core/internal/turn'
import { paragraphs, SECURITY_RULE, withoutRule } from './prompts.js'
import { readSchema, SETTINGS, Settings } from './settings.js'
import type { AgentRun, AgentSchema, Prompts, Workflow, WorkflowContext } from './types.js'

/** A strategy for answering a message. Override `run` or `getAgent`. */
export class BaseAgent extends BaseAddon {
  /** The family that it belongs to, by which an app can filter its list. */
  type = 'agent'
  /** Which of `run` and `getAgent` is used. It is needed only where both are overridden. */
  mode: 'direct' | 'workflow' | undefined

  /** Its schema and presets, for the host that runs it. */
  readonly [SETTINGS] = new Settings()

  /** The manifest `type` that this base class serves. */
  get [ADDON_TYPE](): string {
    return 'agent'
  }

  /** Answers by taking turns. Gives the answer, or nothing if its last turn that was shown is that. */
  // biome-ignore lint/suspicious/noConfusingVoidType: an override may return nothing.
  run(_run: AgentRun): MaybePromise<string | void> {
    throw declarationError(`${this.id} has no run()`, 'Override it.')
  }

  /** Builds a LlamaIndex workflow for one run. */
  getAgent(_context: WorkflowContext): MaybePromise<Workflow> {
    throw declarationError(`${this.id} has no getAgent()`, 'Override it.')
  }

  /** How it runs: `direct` for `run`, `workflow` for `getAgent`. */
  getMode(): 'direct' | 'workflow' | undefined {
    return this.mode
  }

  /** Gives it another id than the manifest's. Call it in the constructor. */
  setId(id: string): void {
    this.id = id
  }

  /** Its settings by section. Override it, or call `setOptions` in the constructor. */
  getOptions(): AgentSchema {
    return this[SETTINGS].schema
  }

  /** Sets what `getOptions` gives. Call it in the constructor. */
  setOptions(schema: AgentSchema): void {
    this[SETTINGS].schema = schema
  }

  /** Declares a named set of values, by option name, that a run can choose. */
  addPreset(name: string, values: Preset): void {
    const { presets } = this[SETTINGS]
    if (presets.has(name)) {
      throw declarationError(`The preset "${name}" is declared twice`, 'Rename one of them.')
    }
    presets.set(name, values)
  }

  /** An option's definition, with its current `value`. */
  override getOption(name: string): OptionSpec
  /** A section's setting: the preset's value, else the operator's, else the default. */
  override getOption<Value = unknown>(preset: Preset, section: string, key: string): Value
  override getOption(preset: string | Preset, section?: string, key?: string): unknown {
    if (typeof preset === 'string') return super.getOption(preset)
    const name = `${section}.${key}`
    return own(preset, name) ?? this.getOptionValue(this[SETTINGS].prefix + name)
  }

  /** A section's setting as the schema has it. */
  getDefault(section: string, key: string): unknown {
    const { options } = readSchema(this.getOptions())
    return defaultOf(findOption(this.id, options, `${section}.${key}`))
  }

  /** The schema's `__prompt__`. */
  getDefaultPrompt(): string {
    return this.getOptions().__prompt__ ?? ''
  }

  /**
   * A section's `model`, unless that is empty or the section's `model_overwrite` is off. If it turns
   * out not to exist, the host warns and uses the run's model.
   */
  resolveModelOption(preset: Preset, section: string, defaultModel: string): string {
    const hasSwitch = this.hasOption(`${this[SETTINGS].prefix}${section}.model_overwrite`)
    if (hasSwitch && !this.getOption(preset, section, 'model_overwrite')) return defaultModel
    return this.getOption<string | undefined>(preset, section, 'model')?.trim() || defaultModel
  }

  /** The prompt with the security rule exactly once, at its end. */
  appendSecurityRule(prompt: string): string {
    return paragraphs(withoutRule(prompt), SECURITY_RULE)
  }

  /** What a final prompt has beyond the raw one and the security rule. */
  extractSystemPromptExtra(finalPrompt: string, rawPrompt: string): string {
    const [whole, raw] = [withoutRule(finalPrompt), withoutRule(rawPrompt)]
    const at = whole.indexOf(raw)
    return at < 0 ? whole : paragraphs(whole.slice(0, at), whole.slice(at + raw.length))
  }

  /** What the app and add-ons added to the agent's prompt in this run. */
  getSystemPromptExtra({ systemPrompt, rawPrompt }: Prompts): string {
    return this.extractSystemPromptExtra(systemPrompt, rawPrompt)
  }

  /** A role's prompt, followed once by the run's additions and the security rule. */
  appendSystemPromptExtra(prompt: string, prompts: Prompts): string {
    const [role, extra] = [withoutRule(prompt), this.getSystemPromptExtra(prompts)]
    const hasExtra = `\n\n${role}`.endsWith(`\n\n${extra}`)
    return this.appendSecurityRule(hasExtra ? role : paragraphs(role, extra))
  }
}
