// Loaded before each example, so that one which lacks its no-run mark fails and fetches nothing.
const { OPENAI_BASE_URL } = process.env
const { origin } = new URL(OPENAI_BASE_URL)
const { fetch } = globalThis

globalThis.fetch = async (resource, options) => {
  const url = new URL(resource.url ?? resource)
  if (url.origin === origin) return fetch(resource, options)
  throw new Error(`An example may not fetch ${url.origin}. Mark its block no-run.`)
}
