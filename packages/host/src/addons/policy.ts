/** Which add-ons may run. Ids match in any letter case, and there are no wildcards. */
export interface Policy {
  /** False blocks every add-on. */
  enabled?: boolean
  /** Unless it is empty, only these may run. */
  allow?: readonly string[]
  /** These may not run, even if they are allowed. */
  deny?: readonly string[]
}
