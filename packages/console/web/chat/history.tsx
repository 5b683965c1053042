import type { ConversationSummary } from '@addons/host'
import { useMutation } from '@tanstack/react-query'
import { Trash2 } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { api } from '../server/api.js'
import { useApi } from '../server/queries.js'
import { useServerEvent } from '../server/server-events.js'
import { ConfirmDialog } from '../ui/confirm-dialog.js'
import { IconButton } from '../ui/icon-button.js'
import { SearchBox } from '../ui/search-box.js'
import { Empty, ErrorNotice, Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'

const AT_ONCE = 100

interface Props {
  current: string
  onOpen(id: string): void
  onDeleted(id: string): void
}

/** The saved conversations, newest first. */
export function History({ current, onOpen, onDeleted }: Props): ReactNode {
  const t = useText()
  const { data, error, refetch } = useApi<ConversationSummary[]>('chat/conversations')
  const [search, setSearch] = useState('')
  const [most, setMost] = useState(AT_ONCE)
  const [doomed, setDoomed] = useState<ConversationSummary>()
  // Turns were taken while this was closed.
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch])
  useServerEvent('chat.saved', () => void refetch())
  if (!data) return error ? <ErrorNotice error={error} /> : <Loading />
  if (data.length === 0) return <Empty title={t('console.chat.history.empty')} />
  const found = data.filter(({ title }) => title.toLowerCase().includes(search.toLowerCase()))
  return (
    <>
      <SearchBox label={t('console.chat.history.search')} value={search} onChange={setSearch} />
      <ul className="chat-history">
        {found.slice(0, most).map((saved) => {
          const { id, updated } = saved
          const title = saved.title || id
          return (
            <li key={id}>
              <button
                type="button"
                className="grow"
                aria-current={id === current}
                onClick={() => onOpen(id)}
              >
                <span className="truncate">{title}</span>
                {updated && <small className="muted">{when(updated)}</small>}
              </button>
              <IconButton
                label={t('console.chat.delete.named', { title })}
                onClick={() => setDoomed({ ...saved, title })}
              >
                <Trash2 />
              </IconButton>
            </li>
          )
        })}
      </ul>
      {found.length === 0 && <p className="muted">{t('console.chat.history.unmatched')}</p>}
      {found.length > most && (
        <button type="button" className="button" onClick={() => setMost(most + AT_ONCE)}>
          {t('console.chat.earlier')}
        </button>
      )}
      {doomed && (
        <Deletion {...doomed} onDeleted={onDeleted} onClose={() => setDoomed(undefined)} />
      )}
    </>
  )
}

function when(time: string): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const
  return new Date(time).toLocaleString(document.documentElement.lang, style)
}

type DeletionProps = ConversationSummary & Pick<Props, 'onDeleted'> & { onClose(): void }

function Deletion({ id, title, onDeleted, onClose }: DeletionProps): ReactNode {
  const t = useText()
  const deletion = useMutation({
    mutationFn: () => api.json('DELETE', 'chat/conversation', { id }),
    onSuccess() {
      onDeleted(id)
      onClose()
    },
  })
  return (
    <ConfirmDialog
      title={t('console.chat.delete.title')}
      onClose={onClose}
      action={t('console.chat.delete')}
      request={deletion}
      onConfirm={() => deletion.mutate()}
    >
      <p>{t('console.chat.delete.warning', { title })}</p>
    </ConfirmDialog>
  )
}
