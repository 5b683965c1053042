import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { AddonError, messageOf } from '@addons/core/internal'
import { isNode, LineCounter, parseDocument } from 'yaml'
import { defineWorkflow } from './definition.js'
import type { Path } from './fields.js'
import { FOLDER, workflowFiles } from './files.js'
import type { Workflow } from './types.js'

const MOST_BYTES = 1024 * 1024

/** An add-on's sound workflows, and one error for all that is wrong with its others. */
export interface Reading {
  workflows: Workflow[]
  error?: AddonError
}

export async function readWorkflows({ id, dir }: { id: string; dir: string }): Promise<Reading> {
  const workflows: Workflow[] = []
  const names = new Map<string, string>()
  const faults: string[] = []
  for (const name of workflowFiles(dir)) {
    const file = `${FOLDER}/${name}`
    try {
      const { workflow, found } = parse(await readText(join(dir, file)), id, names)
      if (workflow?.name) names.set(workflow.name, file)
      if (workflow && found.length === 0) workflows.push(workflow)
      for (const fault of found) faults.push(`${file}:${fault}`)
    } catch (error) {
      faults.push(`${file}: ${messageOf(error)}`)
    }
  }
  if (faults.length === 0) return { workflows }
  const message = `The workflows of ${id} have faults:\n  ${faults.join('\n  ')}`
  const hint = 'Correct each in the source of the add-on. The format is in docs/workflows.md.'
  return { workflows, error: new AddonError('E_WORKFLOW_INVALID', message, { hint, addon: id }) }
}

async function readText(path: string): Promise<string> {
  if ((await stat(path)).size > MOST_BYTES) throw new Error('it is larger than 1 MiB')
  return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path))
}

function parse(
  text: string,
  addon: string,
  taken: ReadonlyMap<string, string>,
): { workflow?: Workflow; found: string[] } {
  const lineCounter = new LineCounter()
  const options = { lineCounter, merge: true, prettyErrors: false, logLevel: 'error' } as const
  const document = parseDocument(text, options)
  const at = (offset: number, fault: string): string => {
    const { line, col } = lineCounter.linePos(offset)
    return `${line}:${col}: ${fault}`
  }
  const found = document.errors.map(({ pos, message }) => at(pos[0], message))
  if (found.length > 0) return { found }

  // A key that is missing is placed at the mapping that lacks it.
  const offsetOf = (path: Path): number => {
    const node = document.getIn(path, true)
    if (isNode(node) && node.range) return node.range[0]
    return path.length > 0 ? offsetOf(path.slice(0, -1)) : 0
  }
  const report = (path: Path, fault: string): void => {
    const parts = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`))
    found.push(at(offsetOf(path), `${parts.join('').slice(1) || 'the file'} ${fault}`))
  }
  // Through JSON, as a run stores it: an alias that holds itself is refused here.
  const workflow = defineWorkflow(JSON.parse(JSON.stringify(document.toJS())), addon, report)
  const other = taken.get(workflow.name)
  if (other) report(['name'], `is also that of ${other}`)
  return { workflow, found }
}
