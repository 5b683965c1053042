/** The types of option that pick something of the host's. */
export type SelectorType = 'model-selector' | 'app-selector' | 'array[tools]' | 'dataset-selector'

/** Something that a picker shows. */
export interface Choice {
  /** What is stored when it is picked. */
  value: string
  /** What people are shown. */
  label: string
}

/** A choice, with the scopes that it fits. */
export interface Offer extends Choice {
  /** Such as `llm`, `vision` or `workflow`. */
  scopes: string[]
}

/** What is on offer, and the failures that may have kept some of it out. */
export interface Offers {
  /** Those of every scope. `inScope` narrows them. */
  offers: Offer[]
  /** One for each provider that could not list its models. */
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
