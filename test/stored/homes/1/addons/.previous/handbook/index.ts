import { BaseLoader, createReader } from '@addons/loader'

/** Makes up a page from its address, so that an index names no path and nothing is fetched. */
export default class Handbook extends BaseLoader {
  override type = ['web']
  override urls = ['https://handbook.example/']

  get() {
    return createReader(async (url) => [{ text: `All about ${new URL(url).pathname.slice(1)}` }])
  }
}
