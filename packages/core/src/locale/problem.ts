/** Something wrong with a translation. It never stops the other translations from loading. */
export interface LocaleProblem {
  /** What is wrong. */
  kind:
    | 'bad-line'
    | 'duplicate-key'
    | 'duplicate-section'
    | 'missing-section'
    | 'unreadable'
    | 'missing-key'
    | 'unknown-key'
    | 'placeholders'
  /** The place, the cause and the fix, ready to print. */
  message: string
  /** The file or folder that it is in. */
  file?: string
  /** Counted from 1. */
  line?: number
  /** The key that it is about. */
  key?: string
}

/** A problem whose message starts with its place, as `file:line:`. */
export function problemAt(
  place: Omit<LocaleProblem, 'kind' | 'message'>,
  kind: LocaleProblem['kind'],
  text: string,
): LocaleProblem {
  const { file, line } = place
  const where = file === undefined ? `line ${line}` : line === undefined ? file : `${file}:${line}`
  return { kind, message: `${where}: ${text}`, ...place }
}
