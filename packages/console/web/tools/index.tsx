import { PanelsTopLeft, Wrench } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { useLocation } from 'wouter'
import type { ToolsState } from '../../src/api/tools.js'
import { useApi } from '../server/queries.js'
import { useServerEvent } from '../server/server-events.js'
import { KeptPage } from '../ui/kept-page.js'
import { Menu } from '../ui/menu.js'
import { RailLink } from '../ui/rail-link.js'
import { ErrorNotice, Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { NamedIcon } from '../views/icon.js'
import { reread, run, send, useNarrow } from './client.js'
import { Columns } from './columns.js'
import { Entries } from './menus.js'
import { inFixedOrder } from './surface.js'
import { ToolWindow } from './window.js'
import './tools.css'

/** The workspace's link, the tools' buttons and the Tools menu. */
export function ToolRail(): ReactNode {
  const t = useText()
  const { data, error } = useApi<ToolsState>('tools')
  const { menu = [], toolbar = [], offersTabs } = data ?? {}
  if (!error && !offersTabs && menu.length + toolbar.length === 0) return null
  const button = (
    <button type="button" className="rail-item">
      <Wrench />
      <span>{t('console.tools.menu')}</span>
    </button>
  )
  return (
    <>
      <div className="rail-heading">{t('console.tools.title')}</div>
      {(offersTabs || error) && (
        <RailLink href="/tools" icon={<PanelsTopLeft />} label={t('console.tools.workspace')} />
      )}
      {toolbar.map(({ key, title, tooltip, icon, choice }) => (
        <button
          key={key}
          type="button"
          className="rail-item"
          title={tooltip ?? title}
          onClick={() => run(choice)}
        >
          <NamedIcon name={icon} />
          <span>{title}</span>
        </button>
      ))}
      {menu.length > 0 && (
        <Menu button={button}>
          <Entries items={menu} />
        </Menu>
      )}
    </>
  )
}

/** The tabs, at `/tools`, and the dialogs, over any page. */
export function ToolWorkspace(): ReactNode {
  const t = useText()
  const narrow = useNarrow()
  const [location, navigate] = useLocation()
  const { data, error } = useApi<ToolsState>('tools')
  const hasTabs = Boolean(data?.tabs.length)
  const dialogs = data?.dialogs ?? []

  useServerEvent('connected', () => void reread())
  useServerEvent<{ kind: string } | undefined>('tools', (revealed) => {
    if (revealed?.kind === 'tab' && !document.hidden && location !== '/tools') navigate('/tools')
    void reread()
  })
  useEffect(() => {
    if (hasTabs) void send('room', { narrow })
  }, [hasTabs, narrow])

  return (
    <>
      <KeptPage path="/tools">
        <h1 className="visually-hidden">{t('console.tools.workspace')}</h1>
        {data && <Columns state={data} />}
        {!data && <div className="page">{error ? <ErrorNotice error={error} /> : <Loading />}</div>}
      </KeptPage>
      <div className="tool-windows">
        {inFixedOrder(dialogs).map((dialog) => (
          <ToolWindow
            key={dialog.id}
            dialog={dialog}
            depth={dialogs.indexOf(dialog)}
            inFront={dialog === dialogs.at(-1)}
          />
        ))}
      </div>
    </>
  )
}
