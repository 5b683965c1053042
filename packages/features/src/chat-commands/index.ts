import type { Feature } from '@addons/host'

export function chatCommands(): Feature {
  return (): void => {}
}
