import type { NetworkContext } from '../network.js'

// The query parameters by which forges and object stores grant access.
const SECRET_PARAMETER =
  /^(([\w-]+[_-])?(token|signature|credential|secret|password)|sig|jwt|api[_-]?key)=/i

/** `url` as it may be shown or stored: with no password or token. An SSH user name is kept. */
export function withoutCredentials(url: string): string {
  if (!/^[a-z][\w+.-]*:\/\//i.test(url)) return url
  // A password with an unescaped / ? or # makes a URL invalid, and must be hidden all the same.
  const login = URL.canParse(url) ? /^([^:]+:\/\/)([^/?#]*)@/ : /^([^:]+:\/\/)(.*)@/s
  return url
    .replace(login, (_, scheme: string, user: string) =>
      /ssh/i.test(scheme) ? `${scheme}${user.split(':')[0]}@` : scheme,
    )
    .replace(/\?([^#]*)/, (_, query: string) => {
      const kept = query.split('&').filter((parameter) => !SECRET_PARAMETER.test(parameter))
      return kept.length > 0 ? `?${kept.join('&')}` : ''
    })
}

/** The header that carries `GITHUB_TOKEN`, if that is set. */
export function gitHubAuthorization({ env }: NetworkContext): Record<string, string> {
  const token = env.GITHUB_TOKEN?.trim()
  return token ? { authorization: `Bearer ${token}` } : {}
}
