import type { AddonInfo, AddonState } from '@addons/host'
import { noteProblem, signerColumn, summarise } from '../addons.js'
import type { Session } from '../session.js'
import type { Style } from '../terminal/output.js'

const PIN_DIGITS = 8

const STYLES: Record<AddonState, Style> = {
  active: 'green',
  ready: 'green',
  disabled: 'dim',
  blocked: 'yellow',
  unconfigured: 'yellow',
  failed: 'red',
}

const SANDBOX = { title: 'SANDBOX', text: ({ sandboxed }: AddonInfo) => (sandboxed ? 'yes' : 'no') }

/** `addons list` */
export async function run({ all }: { all?: boolean }, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const addons = host.list().filter(({ origin }) => all || origin !== 'builtin')
  if (addons.length === 0) {
    session.print('No add-on is installed. To install one, run: addons install <source>')
    return []
  }
  await session.table(addons, [
    { title: 'ID', text: ({ id }) => id },
    { title: 'TYPE', text: ({ type }) => type },
    {
      title: 'VERSION',
      text: ({ version, origin }) => (origin === 'installed' ? version : `${version} (${origin})`),
    },
    { title: 'STATE', text: ({ state }) => state, style: ({ state }) => STYLES[state] },
    ...(addons.some(({ sandboxed }) => sandboxed) ? [SANDBOX] : []),
    { title: 'PIN', text: ({ pin }) => pin?.slice(0, PIN_DIGITS) ?? '' },
    ...signerColumn(addons),
    { title: 'SOURCE', text: sourceOf, shrinks: true },
    { title: 'DESCRIPTION', text: ({ description }) => description, shrinks: true },
  ])
  for (const addon of addons) noteProblem(addon, session)
  return addons.map((addon) => {
    const { source, pin, signer, trusted, official, sandboxed, permissions } = addon
    return { ...summarise(addon), source, pin, signer, trusted, official, sandboxed, permissions }
  })
}

function sourceOf({ source, trusted, official }: AddonInfo): string {
  return [official && '[official]', trusted && '[trusted]', source].filter(Boolean).join(' ')
}
