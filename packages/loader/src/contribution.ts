import type { Json, Provided } from '@addons/core'

/** The point at which loaders are contributed. */
export const LOADER_POINT = 'loader'

/** What a loader reads: files, sources on the web, or both. */
export type LoaderType = 'file' | 'web'

/** What a loader declares. Extensions, file names and URLs are in lower case. */
export interface LoaderData extends Provided {
  type: LoaderType[]
  extensions: string[]
  fileNames: string[]
  urls: string[]
  instructions: string
  files: { in: string[] }
}

/** A source to read: a file's absolute `path` or a `url`, and whatever else its loader takes. */
export interface SourceArgs {
  path?: string
  url?: string
  [name: string]: Json | undefined
}

/** What a loader's handler takes. It gives a list of `LoadedDocument`. */
export interface LoadRequest {
  path?: string
  url?: string
  args?: Record<string, Json>
  attachment?: boolean
}

/** A file's text, or a part of it such as a page or a row. */
export interface LoadedDocument {
  text: string
  metadata: Record<string, Json>
}
