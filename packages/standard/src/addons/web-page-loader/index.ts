import { BaseLoader, createReader, type Reader } from '@addons/loader'
import { isOperatorsOwn } from '../../caller.js'
import { fetchPage } from '../../web/fetch-page.js'
import { readPage } from '../../web/read-page.js'

/** Reads a page or a document at a web address. */
export class WebPageLoader extends BaseLoader {
  override type = ['web']
  override urls = ['http://', 'https://']

  get(): Reader {
    return createReader(async (url, context) => {
      // An operator who names an address may well mean an intranet.
      const allowPrivate = isOperatorsOwn() || this.host.settings.get('policy_addresses')
      const page = await fetchPage(url, { allowPrivate, signal: context.signal })
      const pieces = await readPage(page, context)
      return pieces.map(({ text, metadata }) => ({
        text,
        metadata: { ...metadata, url: page.url },
      }))
    })
  }

  override isSupportedAttachment(): boolean {
    return true
  }
}
