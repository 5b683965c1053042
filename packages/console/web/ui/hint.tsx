import { type Advice, type Fix, wordHint } from '@addons/core/internal'
import type { ReactNode } from 'react'
import { GrantOffer } from './grant-offer.js'
import { useText } from './text.js'

/** What to do about a failure. Its fixes are in the page's language, and lead to their pages. */
export function Hint({ hint, fixes = [] }: Advice): ReactNode {
  const t = useText()
  const own = wordHint({ hint, fixes }, () => '').trim()
  return (
    <>
      {own && <p className="muted">{own}</p>}
      {fixes.map((fix) => {
        if (fix.action === 'grant') return <GrantOffer key={JSON.stringify(fix)} fix={fix} />
        const href = pageOf(fix)
        const text = t(`console.fix.${fix.action}${variantOf(fix)}`, fix)
        return (
          <p key={text} className="muted">
            {href ? <a href={href}>{text}</a> : text}
          </p>
        )
      })}
    </>
  )
}

/** The end of the key of a fix's text, where its sentence has more than one form. */
function variantOf(fix: Fix): string {
  if (fix.action === 'retry' && fix.option === 'force') return '.force'
  const owner = fix.action === 'set' && fix.addon === 'app' ? '.app' : ''
  const hasMore = ('value' in fix && fix.value) || ('store' in fix && fix.store)
  return hasMore ? `${owner}.to` : owner
}

function pageOf(fix: Fix): string | undefined {
  switch (fix.action) {
    case 'set':
    case 'configure':
      return `#/settings/${encodeURIComponent(fix.addon)}`
    case 'enable':
    case 'disable':
    case 'update':
    case 'rollback':
    case 'uninstall':
    case 'reinstall':
    case 'install':
      return '#/addons'
    default:
      return undefined
  }
}
