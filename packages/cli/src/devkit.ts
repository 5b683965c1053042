import { resolve } from 'node:path'
import { AddonError } from '@addons/core'
import type { CodingAgent } from '@addons/features/devkit'
import { type Feature, type Tenant, type Versioned, versioned } from '@addons/host'

/** What the operator has chosen. */
export interface DevkitChoice {
  on: boolean
  agent: CodingAgent | null
}

export function devkitChoice(host: Tenant): Versioned<DevkitChoice> {
  return versioned<DevkitChoice>(host.store, 'devkit', {
    version: 1,
    empty: () => ({ on: false, agent: null }),
    check: ({ on }) => (typeof on === 'boolean' ? undefined : '"on" must be true or false'),
  })
}

export function workspaceIn(home: string): string {
  return resolve(home, 'devkit')
}

/** The devkit, none of which is imported unless the operator has switched it on. */
export function devkitIfOn(home: string): Feature {
  return async (host) => {
    const nothing = (): void => {}
    if (host.name !== '') return nothing
    // A damaged record means off. `devkit status` says what is wrong with it.
    const choice = await devkitChoice(host)
      .get()
      .catch(() => undefined)
    if (!choice?.on) return nothing
    const { devkit } = await import('@addons/features/devkit')
    const feature = devkit({
      workspace: workspaceIn(home),
      agent: choice.agent ?? undefined,
      scaffold: async (dir, options) => (await import('@addons/create')).scaffold(dir, options),
      async guard() {
        if ((await devkitChoice(host).get()).on) return
        throw new AddonError('E_DEVKIT_REFUSED', 'The devkit has been switched off', {
          hint: 'The operator can run: addons devkit on',
        })
      },
    })
    return (await feature(host)) ?? nothing
  }
}
