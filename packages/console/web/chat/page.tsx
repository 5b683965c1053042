import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Activity, HistoryIcon, SquarePen } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ChatSetup } from '../../src/api/chat.js'
import { api } from '../server/api.js'
import { ErrorNotice, Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'
import './chat.css'
import { IconButton } from '../ui/icon-button.js'
import { Composer } from './composer.js'
import { History } from './history.js'
import { Inspector } from './inspector.js'
import { Panel } from './panel.js'
import { type Picked, Pickers } from './pickers.js'
import { Transcript } from './transcript.js'
import { type Draft, useConversation } from './use-conversation.js'

/** Where a panel crowds the conversation. It is in chat.css too. */
const NARROW = '(max-width: 1000px)'
const UNKNOWN: ChatSetup = { model: '', agents: [], indexes: [], attachments: false }

export default function ChatPage(): ReactNode {
  const t = useText()
  const conversation = useConversation()
  const [wanted, setWanted] = useState<Picked>({ model: '', agent: '', index: '' })
  const [panel, setPanel] = useState<'history' | 'events'>()
  const path = `chat/setup?${new URLSearchParams({ agent: wanted.agent })}`
  const query = useQuery({
    queryKey: [path],
    queryFn: () => api.json<ChatSetup>('GET', path),
    placeholderData: keepPreviousData,
  })
  if (query.isPending) return <Loading />

  const setup = query.data ?? UNKNOWN
  // What was picked may since have been disabled or removed.
  const picked = {
    model: wanted.model,
    agent: setup.agents.some(({ id }) => id === wanted.agent) ? wanted.agent : '',
    index: setup.indexes.includes(wanted.index) ? wanted.index : '',
  }
  const hasModel = Boolean(picked.model || setup.model)
  const toggle = (name: typeof panel): void => setPanel(panel === name ? undefined : name)
  const send = async (draft: Draft): Promise<boolean> => {
    if (draft.message.trim().toLowerCase() !== '/new')
      return conversation.send(draft, { ...picked, inspect: panel === 'events' })
    // As the button does, so that the last conversation keeps its id.
    conversation.open()
    return true
  }
  return (
    <div className="chat">
      <div className="chat-main">
        <header className="chat-header">
          <h1 className="visually-hidden">{t('console.nav.chat')}</h1>
          <Pickers
            setup={setup}
            picked={picked}
            onPick={(change) => setWanted({ ...picked, ...change })}
          />
          <div className="row">
            <IconButton label={t('console.chat.new')} onClick={() => conversation.open()}>
              <SquarePen />
            </IconButton>
            <IconButton
              label={t('console.chat.history')}
              aria-pressed={panel === 'history'}
              onClick={() => toggle('history')}
            >
              <HistoryIcon />
            </IconButton>
            <IconButton
              label={t('console.chat.events')}
              aria-pressed={panel === 'events'}
              onClick={() => toggle('events')}
            >
              <Activity />
            </IconButton>
          </div>
        </header>
        <ErrorNotice error={query.error} />
        <Transcript key={conversation.id} conversation={conversation} hasModel={hasModel} />
        <Composer
          ready={!conversation.loading}
          running={!!conversation.running}
          attachments={setup.attachments}
          onSend={send}
          onStop={conversation.stop}
        />
      </div>
      {panel && (
        <Panel title={t(`console.chat.${panel}`)} onClose={() => setPanel(undefined)}>
          {panel === 'events' ? (
            <Inspector turns={conversation.turns} />
          ) : (
            <History
              current={conversation.id}
              onDeleted={(id) => id === conversation.id && conversation.open()}
              onOpen={(id) => {
                conversation.open(id)
                if (matchMedia(NARROW).matches) setPanel(undefined)
              }}
            />
          )}
        </Panel>
      )}
    </div>
  )
}
