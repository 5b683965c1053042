import { Blocks, MessageSquare, Settings, SquareTerminal } from 'lucide-react'
import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from 'react'
import { Redirect, Route, Switch } from 'wouter'
import { OpenUrlDialog } from '../addons/open-url.js'
import { AddonsPage } from '../addons/page.js'
import { rereadAppearance } from '../appearance/appearance.js'
import { AppearanceMenu } from '../appearance/menu.js'
import { followServer, useServerEvent } from '../server/server-events.js'
import { ToolRail, ToolWorkspace } from '../tools/index.js'
import { RailLink } from '../ui/rail-link.js'
import { Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { Toasts, toast } from '../ui/toasts.js'
import { ChatSlot, ViewPages, ViewRail } from '../views/index.js'

const ChatPage = lazy(() => import('../chat/page.js'))
const CommandsPage = lazy(() => import('../commands/page.js'))
const SettingsPage = lazy(() => import('../settings/page.js'))

export function Shell(): ReactNode {
  const t = useText()
  const main = useRef<HTMLElement>(null)
  const [offline, setOffline] = useState(false)
  useEffect(() => void followServer(), [])
  useServerEvent('appearance', () => void rereadAppearance())
  useServerEvent('connected', () => setOffline(false))
  useServerEvent('disconnected', () => setOffline(true))
  useServerEvent<{ message: string }>('alert', ({ message }) => toast(message))
  return (
    <div className="shell">
      <button type="button" className="skip button" onClick={() => main.current?.focus()}>
        {t('console.skip')}
      </button>
      <nav className="rail" aria-label={t('console.nav')}>
        <div className="brand">{t('console.title')}</div>
        <RailLink href="/addons" icon={<Blocks />} label={t('console.nav.addons')} />
        <RailLink href="/chat" icon={<MessageSquare />} label={t('console.nav.chat')} />
        <RailLink href="/commands" icon={<SquareTerminal />} label={t('console.nav.commands')} />
        <RailLink href="/settings" icon={<Settings />} label={t('console.nav.settings')} />
        <ViewRail />
        <ToolRail />
        <div className="rail-end">
          <AppearanceMenu />
        </div>
      </nav>
      <main ref={main} tabIndex={-1}>
        {offline && (
          <p className="offline" role="status">
            {t('console.offline')}
          </p>
        )}
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/addons" nest component={AddonsPage} />
            <Route path="/commands" nest component={CommandsPage} />
            <Route path="/settings" nest component={SettingsPage} />
            {/* These show themselves below, and keep their state while another page is open. */}
            <Route path={/^\/(chat|views|tools)(\/|$)/} />
            <Redirect to="/addons" replace />
          </Switch>
          <ChatSlot>
            <ChatPage />
          </ChatSlot>
          <ViewPages />
          <ToolWorkspace />
        </Suspense>
      </main>
      <OpenUrlDialog />
      <Toasts />
    </div>
  )
}
