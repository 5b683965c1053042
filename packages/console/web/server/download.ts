import { api } from './api.js'

/** Saves what a path under `api/` gives. A plain link would leave the token in the browser's list of downloads. */
export async function download(path: string, name: string): Promise<void> {
  const file = await (await api.request('GET', path)).blob()
  // With its own type, a browser may add an ending to the name.
  const href = URL.createObjectURL(new Blob([file], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
