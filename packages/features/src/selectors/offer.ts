/** The types of option that pick something of the host's. */
export type SelectorType = 'model-selector' | 'app-selector' | 'array[tools]' | 'dataset-selector'

/** Something that a picker shows. */
export interface Choice {
  value: string
  label: string
}

/** A choice, with the scopes that it fits. */
export interface Offer extends Choice {
  scopes: string[]
}

/** What is on offer, and the failures that may have kept some of it out. */
export interface Offers {
  offers: Offer[]
  errors: unknown[]
}

/** Sets a workflow's name apart from an agent's or a command's. */
export const WORKFLOW = 'workflow:'

/** The demands of a scope such as `llm&vision`. */
export function partsOf(scope = ''): string[] {
  return scope
    .split('&')
    .map((part) => part.trim())
    .filter((part) => part && part !== 'all')
}

/** Those that fit every part of a scope. */
export function inScope<Item extends Offer>(offers: readonly Item[], scope?: string): Item[] {
  const wanted = partsOf(scope)
  return offers.filter(({ scopes }) => wanted.every((part) => scopes.includes(part)))
}
