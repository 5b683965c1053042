import type { Feature } from '@addons/host'

export function subagents(): Feature {
  return (): void => {}
}
