import { type Approve, enclosingTurn } from '@addons/core/turn'
import type { Tenant } from '@addons/host'

/** The time limit of a command that runs subagents. Their requests and calls have their own. */
export const DELEGATED_SECONDS = 24 * 60 * 60

/** The approver for such a command. Outside a turn there is no telling whose its caller goes by. */
export function delegatedApproval(tenant: Tenant): Approve | undefined {
  return enclosingTurn(tenant) ? undefined : (): boolean => false
}
