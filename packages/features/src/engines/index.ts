import type { Feature, Tenant } from '@addons/host'
import { ENGINE_POINT, ENGINE_SERVICE } from '@addons/plugin/supervise'
import { whileLeading } from '../background/index.js'
import type { Keeper } from './keeper.js'

/** Runs what plugins declare with `supervise`, in the host that holds the lease. */
export function engines(): Feature {
  return (tenant: Tenant) => {
    let loading: Promise<Keeper> | undefined
    const keeper = (): Promise<Keeper> => {
      loading ??= import('./keeper.js').then(({ Keeper }) => new Keeper(tenant))
      return loading
    }
    tenant.serve(ENGINE_POINT)
    const withdraw = tenant.provide(ENGINE_SERVICE, async (request, addon, signal) =>
      (await keeper()).answer(request, addon, signal),
    )

    let leading = false
    const follow = async (): Promise<void> => {
      if (loading || (leading && tenant.contributions(ENGINE_POINT).length > 0))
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
      withdraw()
    }
  }
}
