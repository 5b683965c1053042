import { type ReactNode, useId, useRef, useState } from 'react'
import type { ChatSetup, ModelListing } from '../../src/api/chat.js'
import { api } from '../server/api.js'
import { useServerEvent } from '../server/server-events.js'
import { useText } from '../ui/text.js'

/** An empty one leaves the choice to the app. */
export interface Picked {
  model: string
  agent: string
  index: string
}

interface Props {
  setup: ChatSetup
  picked: Picked
  onPick(change: Partial<Picked>): void
}

/** Providers are asked only when `list` is called, and once until something changes. */
function useModels(): { models: string[]; list(): Promise<void> } {
  const [models, setModels] = useState<string[]>([])
  const current = useRef(false)
  useServerEvent('change', () => {
    current.current = false
  })
  const list = async (): Promise<void> => {
    if (current.current) return
    current.current = true
    const found = new Set<string>()
    try {
      for await (const listing of api.stream<ModelListing>('GET', 'chat/models')) {
        for (const model of listing.models) found.add(model)
        setModels([...found].sort())
      }
    } catch {
      // A name can still be typed, and the next focus tries again.
      current.current = false
    }
  }
  return { models, list }
}

export function Pickers({ setup, picked, onPick }: Props): ReactNode {
  const t = useText()
  const id = useId()
  const { models, list } = useModels()
  const choices = {
    agent: setup.agents,
    index: setup.indexes.map((name) => ({ id: name, name })),
  }
  return (
    <div className="chat-pickers">
      <input
        list={id}
        aria-label={t('console.chat.model')}
        placeholder={setup.model || t('console.chat.model.placeholder')}
        spellCheck={false}
        autoCapitalize="none"
        value={picked.model}
        onFocus={list}
        onChange={({ target }) => onPick({ model: target.value.trim() })}
      />
      <datalist id={id}>
        {models.map((model) => (
          <option key={model} value={model} />
        ))}
      </datalist>
      {(['agent', 'index'] as const).map(
        (kind) =>
          choices[kind].length > 0 && (
            <select
              key={kind}
              aria-label={t(`console.chat.${kind}`)}
              value={picked[kind]}
              onChange={({ target }) => onPick({ [kind]: target.value })}
            >
              <option value="">{t(`console.chat.${kind}.none`)}</option>
              {choices[kind].map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          ),
      )}
    </div>
  )
}
