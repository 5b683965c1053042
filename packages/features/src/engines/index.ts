import type { Feature } from '@addons/host'

export function engines(): Feature {
  return (): void => {}
}
