import { AddonError, suggest } from '@addons/core/internal'
import type { AddonFolder, Tenant } from '@addons/host'
import { workflowFiles } from './files.js'
import type { Reading } from './read.js'
import type { Workflow } from './types.js'

/** What each tenant's add-ons hold, for as long as their files stay the same. */
const known = new WeakMap<Tenant, Map<string, { version: string; reading?: Promise<Reading> }>>()

export async function read(files: Pick<AddonFolder, 'id' | 'dir'>): Promise<Reading> {
  return (await import('./read.js')).readWorkflows(files)
}

/** Has an add-on's files read again, as after a reload. */
export function forget(tenant: Tenant, addon: string): void {
  known.get(tenant)?.delete(addon)
}

async function readings(tenant: Tenant): Promise<Reading[]> {
  const cache = known.get(tenant) ?? new Map()
  known.set(tenant, cache)
  const found: Reading[] = []
  for (const folder of tenant.folders()) {
    const { id, dir, fingerprint } = folder
    const version = dir + fingerprint
    if (cache.get(id)?.version !== version) {
      const reading = workflowFiles(dir).length > 0 ? readAloud(tenant, folder) : undefined
      cache.set(id, { version, reading })
    }
    const { reading } = cache.get(id)
    if (reading) found.push(await reading)
  }
  return found
}

async function readAloud(tenant: Tenant, folder: AddonFolder): Promise<Reading> {
  const reading = await read(folder)
  if (reading.error) tenant.log('warn', reading.error.message, folder.id)
  return reading
}

/** The workflows of the enabled add-ons. It runs no add-on's code. */
export async function listWorkflows(tenant: Tenant): Promise<Workflow[]> {
  return structuredClone((await readings(tenant)).flatMap(({ workflows }) => workflows))
}

export function fullName({ addon, name }: Workflow): string {
  return `${addon}/${name}`
}

/** The workflow called `name` or `<add-on>/<name>`, from files that match their pin. */
export async function findWorkflow(tenant: Tenant, name: string): Promise<Workflow> {
  const all = await listWorkflows(tenant)
  const isWanted = (each: Workflow): boolean => each.name === name || fullName(each) === name
  const matches = all.filter(isWanted)
  if (matches.length > 1) {
    throw new AddonError('E_WORKFLOW_UNKNOWN', `Several add-ons have a workflow "${name}"`, {
      hint: `Name one of them: ${matches.map(fullName).join(', ')}.`,
    })
  }
  const folder = tenant.folders().find(({ id }) => id === matches[0]?.addon)
  await folder?.verify()
  const reading = folder && (await read(folder))
  const workflow = reading?.workflows.find(isWanted)
  if (workflow) return workflow
  if (reading?.error) throw reading.error
  const names = all.map((each) => each.name)
  throw new AddonError('E_WORKFLOW_UNKNOWN', `No enabled add-on has a workflow "${name}"`, {
    hint: suggest(name, names),
  })
}
