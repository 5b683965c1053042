import type { Feature } from '@addons/host'

export function goals(): Feature {
  return (): void => {}
}
