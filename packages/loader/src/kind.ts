import { assertOneOf, declarationError, type Kind } from '@addons/core/internal'
import type { BaseLoader } from './base-loader.js'
import { LOADER_POINT, type LoaderData, type LoaderType, type LoadRequest } from './contribution.js'
import { declareArgs } from './init-args.js'
import { serve } from './serve.js'

/** How a host runs add-ons of type `loader`. */
export const loaderKind: Kind<BaseLoader> = {
  type: 'loader',
  base: 'BaseLoader',
  points: [LOADER_POINT],
  onDemand: [
    ...['get', 'getArgs', 'setArgs', 'explode'],
    ...['prepareArgs', 'getExternalId', 'isSupportedAttachment'],
  ],

  declare(loader, { alone }) {
    if (typeof loader.get !== 'function') {
      throw declarationError(`${loader.id} has no get()`, 'Add get(), which returns its reader.')
    }
    declareArgs(loader, alone ? '' : `${loader.id}.`)
    loader.contribute(LOADER_POINT, describe(loader), (request: LoadRequest, call) =>
      serve(loader, request, call.signal),
    )
  },
}

function describe(loader: BaseLoader): LoaderData {
  const data: LoaderData = {
    name: loader.id,
    type: listIn(loader, 'type') as LoaderType[],
    extensions: listIn(loader, 'extensions').map((extension) => extension.replace(/^\*?\./, '')),
    fileNames: listIn(loader, 'fileNames'),
    urls: listIn(loader, 'urls'),
    instructions: loader.instructions,
  }
  for (const type of data.type) assertOneOf("A loader's type", type, ['file', 'web'])
  const namesFiles = data.extensions.length + data.fileNames.length > 0
  if (data.type.length === 0 || data.type.includes('file') !== namesFiles) {
    throw declarationError(
      `The type of ${loader.id} does not fit its extensions`,
      "A loader of type ['file'] needs extensions or fileNames, and only such a loader has them.",
    )
  }
  if (data.urls.length > 0 && !data.type.includes('web')) {
    throw declarationError(`${loader.id} has urls, but is no web loader`, "Add 'web' to its type.")
  }
  return data
}

function listIn(loader: BaseLoader, field: 'type' | 'extensions' | 'fileNames' | 'urls'): string[] {
  const list: unknown = loader[field]
  if (Array.isArray(list) && list.every((item) => typeof item === 'string' && item !== '')) {
    return list.map((item) => item.toLowerCase())
  }
  throw declarationError(
    `"${field}" of ${loader.id} is not a list of text`,
    'Write it as an array.',
  )
}
