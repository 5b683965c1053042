import { isAddonError, messageOf } from '@addons/core/internal'

/** Hears that a sandboxed add-on's process died during a request. An add-on that is stopped is no crash. */
export function onCrash(request: AbortSignal | undefined, hear: (why: string) => void): void {
  request?.addEventListener('abort', () => {
    if (!isAddonError(request.reason, 'E_CANCELLED')) hear(messageOf(request.reason))
  })
}
