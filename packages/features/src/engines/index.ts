import type { Feature, Tenant } from '@addons/host'
import { whileLeading } from '../background/index.js'
import type { Keeper } from './keeper.js'

const SERVICES = ['order', 'status', 'claim', 'hold', 'report'] as const

/** Runs what plugins declare with `supervise`, in the host that holds the lease. */
export function engines(): Feature {
  return (tenant: Tenant) => {
    let loading: Promise<Keeper> | undefined
    const keeper = (): Promise<Keeper> => {
      loading ??= import('./keeper.js').then(({ Keeper }) => new Keeper(tenant))
      return loading
    }
    const undos = SERVICES.map((service) =>
      tenant.provide(`engine.${service}`, async (args: never, addon) =>
        (await keeper())[service](args, addon),
      ),
    )

    let leading = false
    const follow = async (): Promise<void> => {
      if (loading || (leading && tenant.contributions('engine').length > 0))
        await (await keeper()).follow(leading)
    }
    const stopLeading = whileLeading(tenant, () => {
      leading = true
      const unwatch = tenant.onChange(() => void follow())
      void follow()
      return () => {
        leading = false
        unwatch()
        return follow()
      }
    })
    return async () => {
      stopLeading()
      await follow()
      for (const undo of undos) undo()
    }
  }
}
