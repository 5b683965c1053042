import { readdir } from 'node:fs/promises'
import { AddonError, type Undo, WORKFLOW_POINT } from '@addons/core/internal'
import { CHANGE_POINT, type Change } from '@addons/core/internal/kernel'
import type { Feature, Host, InstallCheck, Tenant } from '@addons/host'
import { whileLeading } from '../background/index.js'
import { stopRuns } from './active.js'
import { forget, listWorkflows, read } from './catalog.js'
import { FOLDER, workflowFiles } from './files.js'
import { recoverRuns } from './recovery.js'

/** The ids under which the feature attaches. No add-on can have them. */
const ID = '@workflows'
const FOLLOWER = '@workflow-changes'

const checkFiles: InstallCheck = async ({ id, dir }) => {
  const misnamed = (await readdir(dir)).find((name) => name.toLowerCase() === FOLDER)
  if (misnamed && misnamed !== FOLDER && workflowFiles(dir, misnamed).length > 0) {
    const message = `The folder ${misnamed} of ${id} would not be found on every system`
    throw new AddonError('E_WORKFLOW_INVALID', message, { hint: `Name it ${FOLDER}.`, addon: id })
  }
  if (workflowFiles(dir).length === 0) return
  const { error } = await read({ id, dir })
  if (error) throw error
}

/** The feature that checks add-ons' workflows, offers them to the model and resumes interrupted runs. */
export function workflows(): Feature {
  return async (tenant: Tenant) => {
    tenant.serve(WORKFLOW_POINT)
    let offered: { description: string; withdraw: Undo } | undefined
    let owners = new Set<string>()
    const offer = async (): Promise<void> => {
      const all = await listWorkflows(tenant)
      owners = new Set(all.map(({ addon }) => addon))
      const command = all.length > 0 ? await import('./command.js') : undefined
      const data = command?.describeCommand(all)
      if (data?.description === offered?.description) return
      offered?.withdraw()
      offered = undefined
      if (!command || !data) return
      const withdraw = await tenant.attach(ID, command.commandOf(tenant, data))
      offered = { description: data.description, withdraw }
    }
    let offering = offer()
    await offering
    const follow = async ({ cause, addon }: Change): Promise<void> => {
      if (!addon || cause === 'renew') return
      if (cause === 'remove') await stopRuns(tenant, addon)
      forget(tenant, addon)
      const offerIfConcerned = async (): Promise<void> => {
        const hasAny = tenant.folders(addon).some(({ dir }) => workflowFiles(dir).length > 0)
        if (hasAny || owners.has(addon)) await offer()
      }
      offering = offering.then(offerIfConcerned, offer)
      await offering
    }
    const contributions = [{ point: CHANGE_POINT, data: {}, handler: follow }]
    const unfollow = await tenant.attach(FOLLOWER, { contributions })
    const uncheck = (tenant as Partial<Host>).onInstall?.(checkFiles)
    const stopRecovering = whileLeading(tenant, () => recoverRuns(tenant))
    return async () => {
      uncheck?.()
      unfollow()
      await Promise.all([stopRecovering(), stopRuns(tenant), offering.catch(() => {})])
      offered?.withdraw()
    }
  }
}
