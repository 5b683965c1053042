import type { Feature } from '@addons/host'

export function skills(): Feature {
  return (): void => {}
}
