import { AddonError } from '@addons/core'

/** Turns entries such as `wiki.lan` and `[::1]:8080` into a test. One without a port has all ports. */
export function hostMatcher(entries: readonly string[]): (host: string, port: number) => boolean {
  const listed = new Set(entries.map(normalize))
  return (host, port) => {
    const name = host.includes(':') ? `[${host}]` : host
    return listed.has(name) || listed.has(`${name}:${port}`)
  }
}

function normalize(entry: string): string {
  const [, host, port] = /^(\[[^\]]+\]|[^:/\\@?#*]+)(?::(\d{1,5}))?$/.exec(entry) ?? []
  if (host && URL.canParse(`http://${entry}`)) {
    const { hostname } = new URL(`http://${host}`)
    return port ? `${hostname}:${Number(port)}` : hostname
  }
  throw new AddonError('E_SETTING_INVALID', `The allowed host "${entry}" is not a host`, {
    hint: 'Write it as wiki.lan, wiki.lan:8080 or [::1]:8080, with no scheme, path or wildcard.',
  })
}
