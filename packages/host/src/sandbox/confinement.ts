import type { Permissions } from '@addons/core/internal/manifest'

/** All that a sandboxed process may do. Paths are absolute, and the rest is denied. */
export interface Confinement extends Required<Permissions> {
  /** The add-on's id, for messages. */
  id: string
  /** The script that Node runs. */
  script: string
  /** The script's arguments. */
  args?: readonly string[]
  /** The folder that it works in, which must exist. */
  cwd: string
  /** Where the variables that `env` names are read from. */
  variables: Readonly<Record<string, string | undefined>>
  /** The most heap, in MiB. */
  memory: number
}
