import type { Json, ModelConfig } from '@addons/core/internal'
import { useState } from 'react'
import type { SettingInfo } from '../../src/api/settings.js'

/** The edits that are not saved yet, by option. Null unsets one. */
export type Draft = ReadonlyMap<string, Json>

// Kept outside React, so that edits outlive a visit to another page.
const drafts = new Map<string, Draft>()

addEventListener('beforeunload', (event) => {
  if ([...drafts.values()].some((draft) => draft.size > 0)) event.preventDefault()
})

/** The draft of one form, and a way to change a copy of it. */
export function useDraft(id: string): [Draft, (edit: (draft: Map<string, Json>) => void) => void] {
  const [draft, setDraft] = useState<Draft>(drafts.get(id) ?? new Map())
  return [
    draft,
    (edit) => {
      const next = new Map(drafts.get(id))
      edit(next)
      drafts.set(id, next)
      setDraft(next)
    },
  ]
}

/** A value as its control holds it. Numbers and picks are text, which the server reads. */
export function editable({ type, secret }: SettingInfo, value: Json): Json {
  if (secret || value === null) return ''
  if (type === 'model-selector') {
    const { provider, model } = value as ModelConfig
    return `${provider}/${model}`
  }
  if (type === 'app-selector') return (value as { app_id: string }).app_id
  return typeof value === 'number' ? String(value) : value
}

/** What a save sends. An emptied number or pick is unset, but empty text is a value. */
export function changesOf(draft: Draft, settings: SettingInfo[]): Record<string, Json> {
  return Object.fromEntries(
    settings.flatMap(({ name, type }) => {
      const value = draft.get(name)
      const isText = type === 'text' || type === 'textarea'
      return value === undefined ? [] : [[name, value === '' && !isText ? null : value]]
    }),
  )
}
