import type { Feature } from '@addons/host'

export function selectors(): Feature {
  return (): void => {}
}
