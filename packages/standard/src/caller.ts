import { currentContext } from '@addons/core/internal/kernel'

/** Whether the running call is the operator's, and not a named tenant's. */
export function isOperators(): boolean {
  return currentContext()?.tenant.name === ''
}

/** Whether the operator began the running call, with no model or add-on in between. */
export function isOperatorsOwn(): boolean {
  const context = currentContext()
  return isOperators() && context?.caller === 'app' && !context.needsApproval
}
