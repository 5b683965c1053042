import type { Feature } from '@addons/host'

export function media(): Feature {
  return (): void => {}
}
