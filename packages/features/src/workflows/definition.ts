import { type Json, suggest } from '@addons/core/internal'
import { Fields, type Report } from './fields.js'
import { referencesIn } from './template.js'
import type { Workflow, WorkflowInput, WorkflowStep } from './types.js'

const KEYS = ['name', 'description', 'inputs', 'steps', 'output', 'max_concurrency']
const INPUT_KEYS = ['name', 'description', 'required', 'default']
const STEP_KEYS = ['id', 'subagent', 'prompt', 'depends_on', 'timeout', 'gate']
const MOST_ITEMS = 500
const MOST_AT_ONCE = 16
const LONGEST_TIMEOUT = 86_400

/** Reads a parsed file as a workflow, which is sound only if nothing was reported. */
export function defineWorkflow(value: unknown, addon: string, report: Report): Workflow {
  const fields = new Fields(value, KEYS, [], report)
  const name = fields.name('name')
  const inputs = fields.list('inputs', INPUT_KEYS, MOST_ITEMS).map(defineInput)
  const steps = fields.list('steps', STEP_KEYS, MOST_ITEMS).map(defineStep)
  if ([fields.get('steps') ?? []].flat().length === 0) fields.fault('steps', 'must list a step')
  const output = fields.text('output')
  const concurrency = fields.optional<number>(
    'max_concurrency',
    `a whole number from 1 to ${MOST_AT_ONCE}`,
    (most) => Number.isInteger(most) && Number(most) >= 1 && Number(most) <= MOST_AT_ONCE,
  )
  const workflow = {
    name,
    addon,
    description: fields.text('description') ?? '',
    inputs,
    steps,
    output: output ?? `{{steps.${steps.at(-1)?.id}.output}}`,
    max_concurrency: concurrency ?? 4,
  }
  checkLinks(workflow, output, report)
  return workflow
}

function defineInput(fields: Fields): WorkflowInput {
  const required = fields.optional('required', 'true or false', (is) => typeof is === 'boolean')
  const fallback = fields.get('default') as Json | undefined
  return {
    name: fields.name('name'),
    description: fields.text('description'),
    required: required === true && fallback === undefined,
    default: fallback,
  }
}

function defineStep(fields: Fields): WorkflowStep {
  return {
    id: fields.name('id'),
    subagent: fields.required('subagent'),
    prompt: fields.required('prompt'),
    depends_on: fields.texts('depends_on'),
    timeout: fields.optional(
      'timeout',
      `a number of seconds, above 0 and at most ${LONGEST_TIMEOUT}`,
      (seconds) => typeof seconds === 'number' && seconds > 0 && seconds <= LONGEST_TIMEOUT,
    ),
    gate: fields.optional('gate', '"human"', (gate) => gate === 'human'),
  }
}

function checkLinks({ inputs, steps }: Workflow, output: string | undefined, report: Report): void {
  const names = inputs.map(({ name }) => name)
  const ids = steps.map(({ id }) => id)
  const dependencies = new Map(steps.map(({ id, depends_on }) => [id, depends_on]))
  const noStep = (id: string): string => `names no step: "${id}". ${suggest(id, ids)}`
  const faultsIn = (template: string, visible: Set<string>): string[] =>
    referencesIn(template).flatMap(({ text, input, step }) => {
      if (input !== undefined) {
        return names.includes(input) ? [] : `names no input: "${input}". ${suggest(input, names)}`
      }
      if (step === undefined) return `has ${text}, not {{inputs.name}} or {{steps.id.output}}`
      if (!dependencies.has(step)) return noStep(step)
      return visible.has(step) ? [] : `uses the step "${step}", which is not in its depends_on`
    })

  for (const [index, name] of names.entries()) {
    if (name && names.indexOf(name) < index) report(['inputs', index, 'name'], `repeats "${name}"`)
  }
  for (const [index, { id, depends_on, prompt }] of steps.entries()) {
    const fault = (key: string, text: string): void => report(['steps', index, key], text)
    const earlier = new Set(depends_on)
    for (const each of earlier) for (const next of dependencies.get(each) ?? []) earlier.add(next)
    if (id && ids.indexOf(id) < index) fault('id', `repeats "${id}"`)
    else if (earlier.has(id)) fault('depends_on', `makes a cycle: "${id}" would wait for itself`)
    for (const each of depends_on) if (!dependencies.has(each)) fault('depends_on', noStep(each))
    for (const text of faultsIn(prompt, earlier)) fault('prompt', text)
  }
  for (const text of faultsIn(output ?? '', new Set(ids))) report(['output'], text)
}
