import type { Feature } from '@addons/host'

export function channels(): Feature {
  return (): void => {}
}
