import { ArrowUp, Paperclip, Square, X } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import { IconButton } from '../ui/icon-button.js'
import { ErrorNotice } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { Record } from './record.js'
import type { Draft } from './use-conversation.js'

const BLANK: Draft = { message: '', files: [] }
// Safari ends a composition before the key that ends it, which then has only this code to tell by.
const INPUT_METHOD_KEY = 229

interface Props {
  ready: boolean
  running: boolean
  attachments: boolean
  /** Gives false if the draft should come back. */
  onSend(draft: Draft): Promise<boolean>
  onStop(): void
}

export function Composer({ ready, running, attachments, onSend, onStop }: Props): ReactNode {
  const t = useText()
  const [draft, setDraft] = useState(BLANK)
  const [error, setError] = useState<Error>()
  const field = useRef<HTMLTextAreaElement>(null)
  const chooser = useRef<HTMLInputElement>(null)
  const sendable = ready && !running && draft.message.trim() !== ''

  const attach = (...added: File[]): void =>
    setDraft((old) => ({ ...old, files: [...old.files, ...added] }))
  const send = async (): Promise<void> => {
    if (!sendable) return
    setDraft(BLANK)
    setError(undefined)
    field.current?.focus()
    if (!(await onSend(draft))) setDraft((now) => (now.message || now.files.length ? now : draft))
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || event.keyCode === INPUT_METHOD_KEY) return
    if (event.key !== 'Enter' || event.shiftKey) return
    event.preventDefault()
    void send()
  }

  return (
    <div className="chat-composer">
      <ErrorNotice error={error} />
      {draft.files.length > 0 && (
        <div className="row">
          {draft.files.map(({ name }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: names can repeat, and a chip has no state
            <span key={index} className="chat-chip">
              <span className="truncate">{name}</span>
              <IconButton
                label={t('console.chat.detach', { name })}
                onClick={() => setDraft({ ...draft, files: draft.files.toSpliced(index, 1) })}
              >
                <X />
              </IconButton>
            </span>
          ))}
        </div>
      )}
      <textarea
        ref={field}
        dir="auto"
        aria-label={t('console.chat.message')}
        placeholder={t('console.chat.placeholder')}
        value={draft.message}
        onChange={({ target }) => setDraft({ ...draft, message: target.value })}
        onKeyDown={onKeyDown}
        onDrop={(event) => {
          if (event.dataTransfer.files.length === 0) return
          event.preventDefault()
          if (attachments) attach(...event.dataTransfer.files)
        }}
      />
      <div className="row">
        {attachments && (
          <IconButton label={t('console.chat.attach')} onClick={() => chooser.current?.click()}>
            <Paperclip />
          </IconButton>
        )}
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            attach(...(target.files ?? []))
            target.value = ''
          }}
        />
        <Record
          onError={setError}
          onText={(text) => {
            setDraft((old) => ({ ...old, message: old.message ? `${old.message} ${text}` : text }))
            field.current?.focus()
          }}
        />
        <span className="grow" />
        <button
          type="button"
          className={running ? 'button' : 'button primary'}
          disabled={!running && !sendable}
          onClick={running ? onStop : send}
        >
          {running ? <Square /> : <ArrowUp />}
          {t(running ? 'console.chat.stop' : 'console.chat.send')}
        </button>
      </div>
    </div>
  )
}
