import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { toWire } from './wire.js'

const sources = new Map<string, string>()

/** A view's HTML, with the kit ahead of anything of its own. */
export function viewDocument(markup: string, start: object): string {
  const given = JSON.stringify(toWire(start)).replaceAll('<', '\\u003c')
  const script = `{${kit('frame.js')}\n${kit('view.js')}\nstartView(${given})}`
  // A browser merges the page's own html tag into this one, and passes over its doctype.
  return `${head()}<script>${script}</script>${markup}`
}

/** The empty document that `HtmlFrame` fills. */
export function inertDocument(nonce: string): string {
  return `${head()}<body class="inert"><script nonce="${nonce}">${kit('frame.js')}\n${kit('inert.js')}</script>`
}

function head(): string {
  return `<!doctype html><html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>${kit('kit.css')}</style>`
}

function kit(name: string): string {
  if (!sources.has(name)) {
    const root = dirname(createRequire(import.meta.url).resolve('@addons/console/package.json'))
    sources.set(name, readFileSync(join(root, 'src/views/kit', name), 'utf8'))
  }
  return sources.get(name) as string
}
