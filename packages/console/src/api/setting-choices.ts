import { type ErrorData, own } from '@addons/core/internal'
import { type Choice, inScope, type Offers, offersOf } from '@addons/features/selectors'
import type { Host } from '@addons/host'
import type { ConsoleContext } from '../context.js'
import { describeError } from '../http.js'

export type { Choice }

/** What a picker offers, and why some of it may be missing. */
export interface Choices {
  choices: Choice[]
  errors: ErrorData[]
}

const MODELS_KEPT_MS = 60_000

const LISTS: Record<string, (host: Host) => Offers | Promise<Offers>> = {
  apps: (host) => offersOf(host, 'app-selector'),
  async agents(host) {
    const { offers, errors } = await offersOf(host, 'app-selector')
    return { offers: inScope(offers, 'chat'), errors }
  },
  tools: (host) => offersOf(host, 'array[tools]'),
  indexes: (host) => offersOf(host, 'dataset-selector'),
  addons: (host) => ({
    offers: host.list().map(({ id, name }) => ({ value: id, label: name, scopes: [] })),
    errors: [],
  }),
}

/** Gives the choices in one of the host's lists that fit every part of a scope such as `llm&vision`. */
export function choiceLists({
  host,
  defer,
}: ConsoleContext): (list: string, scope?: string) => Promise<Choices> {
  let kept: { until: number; offers: Promise<Offers> } | undefined
  defer(
    host.onChange(() => {
      kept = undefined
    }),
  )
  const offersIn = async (list: string): Promise<Offers | undefined> => {
    if (list !== 'models') return own(LISTS, list)?.(host)
    if (!kept || kept.until < Date.now()) {
      kept = { until: Date.now() + MODELS_KEPT_MS, offers: offersOf(host, 'model-selector') }
    }
    return kept.offers
  }
  return async (list, scope) => {
    const { offers = [], errors = [] } = (await offersIn(list)) ?? {}
    const labels = new Map(inScope(offers, scope).map(({ value, label }) => [value, label]))
    return {
      choices: [...labels].map(([value, label]) => ({ value, label })),
      errors: errors.map((error) => describeError(error, host)),
    }
  }
}
