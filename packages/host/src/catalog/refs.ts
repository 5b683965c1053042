import type { Source } from '../sources/source.js'

const MOVING =
  /^(head|main|master|trunk|dev|develop|development|latest|next|nightly|stable)$|^(refs\/heads|refs\/remotes|origin)\//i

/** Whether a ref's name alone says that it moves. */
export function isMovingName(ref: string): boolean {
  return MOVING.test(ref)
}

/** Words for what an entry follows, if that moves. One that moves with its own catalog is fine. */
export function movingRefOf(fields: Record<string, unknown>, source: Source): string | undefined {
  if (source.kind !== 'git' && source.kind !== 'github') return undefined
  if (source.commit || !(fields.github_url || fields.url || fields.ref)) return undefined
  if (source.ref === undefined) return 'the default branch'
  return isMovingName(source.ref) ? `the ref "${source.ref}"` : undefined
}
