import type { AddonInfo } from '@addons/host'
import { type ReactNode, useState } from 'react'
import { type Translate, useText } from '../ui/text.js'
import { AddonIcon } from './icon.js'
import { typeName } from './type.js'

type Listed = Pick<
  AddonInfo,
  'id' | 'type' | 'name' | 'version' | 'description' | 'trusted' | 'official'
>

const AT_ONCE = 50

/** Those that have every word of the query. */
export function matching<Item extends Listed>(items: Item[], query: string, t: Translate): Item[] {
  const words = query.toLowerCase().split(/\s+/)
  return items.filter(({ id, name, description, type }) => {
    const text = `${id} ${name} ${description} ${type} ${typeName(t, type)}`.toLowerCase()
    return words.every((word) => text.includes(word))
  })
}

/** A list that draws a long one in parts. */
export function List<Item>({
  items,
  row,
}: {
  items: Item[]
  row(item: Item): ReactNode
}): ReactNode {
  const t = useText()
  const [shown, setShown] = useState(AT_ONCE)
  if (items.length === 0) return null
  return (
    <div className="stack">
      <ul className="list">{items.slice(0, shown).map(row)}</ul>
      {items.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown * 2)}>
          {t('console.addons.more', { count: items.length - shown })}
        </button>
      )}
    </div>
  )
}

interface RowProps {
  addon: Listed
  badges?: ReactNode
  controls: ReactNode
  children?: ReactNode
}

export function Row({ addon, badges, controls, children }: RowProps): ReactNode {
  const t = useText()
  const mark = addon.official ? 'official' : addon.trusted && 'trusted'
  return (
    <li className="addon">
      <div className="addon-head">
        <AddonIcon addon={addon} />
        <div className="grow">
          <div className="addon-title">
            <strong>{addon.name}</strong>
            <span className="muted">
              {typeName(t, addon.type)} · {addon.version}
            </span>
            {mark && <span className="badge success">{t(`console.addons.${mark}`)}</span>}
            {badges}
          </div>
          <p className="muted addon-description">{addon.description}</p>
        </div>
        <div className="addon-controls">{controls}</div>
      </div>
      {children}
    </li>
  )
}
