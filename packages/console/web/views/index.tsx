import { Puzzle } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import type { BusEvent } from '../../src/views/bus.js'
import type { RailView } from '../../src/views/rail.js'
import { useApi } from '../server/queries.js'
import { useServerEvent } from '../server/server-events.js'
import { KeptPage } from '../ui/kept-page.js'
import { RailLink } from '../ui/rail-link.js'
import { Empty, ErrorNotice, Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { NamedIcon } from './icon.js'
import { pathOf, RailPage } from './rail-page.js'

/** The views that plugins offer: the first to claim the chat's place, and those on the rail. */
function useOffers(): { chat?: RailView; rail?: RailView[]; open?: RailView; error: Error | null } {
  const [location] = useLocation()
  const { data, error } = useApi<RailView[]>('views')
  const chat = data?.find(({ slot }) => slot === 'chat')
  const rail = data?.filter((offer) => offer !== chat)
  const open = rail?.find((offer) => decodeURI(`/${pathOf(offer)}`) === safely(location))
  return { chat, rail, open, error }
}

function safely(location: string): string {
  try {
    return decodeURI(location)
  } catch {
    return location
  }
}

/** The rail's entries for views. One gets a dot when its add-on publishes while the user is elsewhere. */
export function ViewRail(): ReactNode {
  const t = useText()
  const { rail = [], open } = useOffers()
  const [unseen, setUnseen] = useState<string[]>([])
  useServerEvent<BusEvent>('views.bus', ({ topic }) => {
    const sender = rail.find(({ addon }) => `${topic}.`.startsWith(`${addon}.`))?.addon
    if (sender) setUnseen((ids) => (ids.includes(sender) ? ids : [...ids, sender]))
  })
  if (open && unseen.includes(open.addon)) setUnseen(unseen.filter((id) => id !== open.addon))
  return rail.map((offer) => (
    <RailLink
      key={pathOf(offer)}
      href={`/${pathOf(offer)}`}
      icon={<NamedIcon name={offer.icon} />}
      label={offer.label}
    >
      {unseen.includes(offer.addon) && (
        <span className="view-dot" role="img" aria-label={t('console.views.news')} />
      )}
    </RailLink>
  ))
}

/** The view that the address names. It is unloaded when the user leaves it. */
export function ViewPages(): ReactNode {
  const t = useText()
  const [location] = useLocation()
  const { rail, open, error } = useOffers()
  if (!/^\/views(\/|$)/.test(location)) return null
  if (open) return <RailPage key={pathOf(open)} offer={open} />
  if (!rail) return error ? <ErrorNotice error={error} /> : <Loading />
  return (
    <Empty icon={<Puzzle />} title={t('console.views.missing')}>
      <p className="muted">{t('console.views.missing_hint')}</p>
    </Empty>
  )
}

/** The chat, or the view that takes its place. Either stays loaded while another page is open. */
export function ChatSlot({ children }: { children: ReactNode }): ReactNode {
  const { chat, rail, error } = useOffers()
  return (
    <KeptPage path="/chat">
      {chat ? <RailPage key={pathOf(chat)} offer={chat} /> : (rail || error) && children}
    </KeptPage>
  )
}
