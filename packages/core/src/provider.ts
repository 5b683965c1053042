/** What a provider declares: a contribution that is chosen by name, and that other add-ons may use. */
export interface Provided {
  /** What it is chosen by. */
  name: string
  /** Lets other add-ons reach it through `host.invoke`. */
  shared?: boolean
}

/** A provider as an add-on sees it. */
export interface ProviderInfo<Data extends Provided = Provided> {
  /** The id of its add-on. */
  addon: string
  /** What it declares. */
  data: Data
}
