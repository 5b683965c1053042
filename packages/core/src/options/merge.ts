import type { OptionSpec } from './spec.js'

/** An add-on's options: the manifest's, then the code's. Code can restate one but not expose a secret. */
export function mergeOptions(
  manifest: readonly OptionSpec[],
  declared: readonly OptionSpec[],
): readonly OptionSpec[] {
  if (manifest.length === 0) return declared
  const merged = new Map(manifest.map((option) => [option.name, option]))
  for (const option of declared) {
    const earlier = merged.get(option.name)
    merged.set(option.name, { ...earlier, ...option, ...(earlier?.secret && { secret: true }) })
  }
  return [...merged.values()]
}
