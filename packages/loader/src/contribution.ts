import { definePoint, type Json, listOf, type Provided, provides } from '@addons/core/internal'

/** The point at which loaders are contributed. */
export const LOADER_POINT = definePoint<LoaderData, LoadRequest>('loader', {
  sandbox: {
    takesFile: true,
    implies: ({ name, extensions, fileNames, urls }) =>
      provides(
        'loader',
        name,
        listOf(extensions).map((each) => `*.${each}`),
        fileNames,
        urls,
      ),
  },
})

/** What a loader reads: files, sources on the web, or both. */
export type LoaderType = 'file' | 'web'

/** What a loader declares. Extensions, file names and URLs are in lower case. */
export interface LoaderData extends Provided {
  /** What it reads. */
  type: LoaderType[]
  /** Those of its files, without the dot. */
  extensions: string[]
  /** Whole names of its files. */
  fileNames: string[]
  /** How its URLs begin. */
  urls: string[]
  /** Tells a model how to name a source for it. */
  instructions: string
}

/** A source to read: a file's absolute `path` or a `url`, and whatever else its loader takes. */
export interface SourceArgs {
  /** A file's absolute path. */
  path?: string
  /** A web source's address. */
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
  /** Never blank. */
  text: string
  /** The reader's own, and `file_name` or `external_id`. */
  metadata: Record<string, Json>
}
