/** The libraries that a host supplies to add-ons, besides the `@addons` packages. */
export const SUPPLIED_LIBRARIES: readonly string[] = ['zod', 'llamaindex', '@llamaindex/core']

/** Matches an import that a host answers with its own copy, even when the app lists no `modules`. */
export const SUPPLIED_IMPORT: RegExp = new RegExp(
  `^(@addons/|(${SUPPLIED_LIBRARIES.join('|')})(/|$))`,
)
