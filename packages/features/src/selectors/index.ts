import type { Feature, Tenant } from '@addons/host'
import { SELECTOR_SERVICE } from '@addons/plugin/dify'
import type { Offers, SelectorType } from './offer.js'
import type { SelectorRequest } from './service.js'

export { type Choice, inScope, type Offer, type Offers, type SelectorType } from './offer.js'

/** The feature that lets an add-on use what was chosen in its selectors, through `@addons/plugin/dify`. */
export function selectors(): Feature {
  return (host) => {
    const running = new Map<string, number>()
    return host.provide(SELECTOR_SERVICE, async (request, addon, signal) =>
      (await import('./service.js')).serve(
        { host, addon, signal },
        request as SelectorRequest,
        running,
      ),
    )
  }
}

/** All that a selector of a type could pick. Models cost a request to each configured provider. */
export async function offersOf(host: Tenant, type: SelectorType): Promise<Offers> {
  if (type === 'model-selector') return (await import('./model-offers.js')).modelOffers(host)
  if (type === 'app-selector')
    return { offers: await (await import('./apps.js')).appOffers(host), errors: [] }
  if (type === 'array[tools]')
    return { offers: await (await import('./tools.js')).toolOffers(host), errors: [] }
  const indexes = await (await import('../retrieval/index.js')).listIndexes(host)
  return {
    offers: indexes.map(({ name }) => ({ value: name, label: name, scopes: [] })),
    errors: [],
  }
}
