import type { Feature } from '@addons/host'

export function workflows(): Feature {
  return (): void => {}
}
