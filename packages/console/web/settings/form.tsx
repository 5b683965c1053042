import { APP, type Json, own } from '@addons/core/internal'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import type { SaveError, SettingsForm } from '../../src/api/settings.js'
import { ApiError, api } from '../server/api.js'
import { queries, useApi } from '../server/queries.js'
import { ConfirmDialog } from '../ui/confirm-dialog.js'
import { Empty, ErrorNotice, Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { toast } from '../ui/toasts.js'
import { appForm } from './app-form.js'
import { changesOf, type Draft, useDraft } from './draft.js'
import { Field } from './field.js'
import { Sections } from './sections.js'

/** The settings of one add-on, or of the app. */
export function Form({ id, name }: { id: string; name: string }): ReactNode {
  const t = useText()
  const path = `settings/${encodeURIComponent(id)}`
  const { data, error } = useApi<SettingsForm>(path)
  const [draft, edit] = useDraft(id)
  const [resetting, setResetting] = useState(false)
  const settle = (fresh: SettingsForm, sent: Draft): void => {
    queries.setQueryData([path], fresh)
    // What was typed while the request ran is still unsaved.
    edit((next) => {
      for (const [name, value] of sent) if (next.get(name) === value) next.delete(name)
    })
  }
  const save = useMutation({
    mutationFn: (sent: Draft) =>
      api.json<SettingsForm>('PATCH', path, changesOf(sent, data?.settings ?? [])),
    onSuccess: (fresh, sent) => {
      settle(fresh, sent)
      toast(t('console.settings.saved'))
    },
  })
  const reset = useMutation({
    mutationFn: (_dropped: Draft) => api.json<SettingsForm>('POST', `${path}/reset`),
    onSuccess: (fresh, dropped) => {
      settle(fresh, dropped)
      save.reset()
      setResetting(false)
    },
  })
  const press = useMutation({
    mutationFn: (button: { name: string; label: string }) =>
      api.json('POST', `${path}/press`, { name: button.name }),
    onSuccess: (_, { label }) => toast(t('console.settings.pressed', { label })),
  })
  if (!data) return error ? <ErrorNotice error={error} /> : <Loading />
  if (data.settings.length === 0) return <Empty title={t('console.settings.empty')} />

  const form = id === APP ? appForm(data, t) : data
  const fields = save.error instanceof ApiError ? (save.error.data as SaveError).fields : undefined
  const errorOf = (name: string): SaveError | undefined =>
    save.variables?.get(name) === draft.get(name) ? own(fields ?? {}, name) : undefined
  const marked = form.settings.filter(({ name, problem }) => problem || errorOf(name))
  const change = (name: string, value: Json | undefined): void =>
    edit((next) => void (value === undefined ? next.delete(name) : next.set(name, value)))
  const spared = form.settings.filter(({ persist }) => persist).map(({ label }) => label)
  const isDirty = draft.size > 0
  const isRefused = form.settings.some(({ name }) => errorOf(name))
  return (
    <>
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault()
          if (isDirty && !save.isPending) save.mutate(draft)
        }}
      >
        <Sections
          form={form}
          marked={new Set(marked.map(({ name }) => name))}
          reveal={Object.keys(fields ?? {})[0]}
          field={(setting) => (
            <Field
              key={setting.name}
              setting={setting}
              edit={draft.get(setting.name)}
              error={errorOf(setting.name)}
              onEdit={(value) => change(setting.name, value)}
              onPress={isDirty ? undefined : () => press.mutate(setting)}
            />
          )}
        />
        <ErrorNotice error={(fields ? null : save.error) ?? press.error} />
        <div className="row settings-actions">
          <button type="submit" className="button primary" disabled={!isDirty}>
            {t('console.settings.save')}
          </button>
          {isDirty && (
            <button type="button" className="button" onClick={() => edit((next) => next.clear())}>
              {t('console.settings.discard')}
            </button>
          )}
          <span className={isRefused ? 'grow setting-problem' : 'grow muted'} role="status">
            {isDirty &&
              t(isRefused ? 'console.settings.refused' : 'console.settings.unsaved', {
                count: draft.size,
              })}
          </span>
          {!isDirty && (
            <button type="button" className="button" onClick={() => setResetting(true)}>
              {t('console.settings.reset')}
            </button>
          )}
        </div>
      </form>
      {resetting && (
        <ConfirmDialog
          title={t('console.settings.reset_title', { name })}
          onClose={() => setResetting(false)}
          action={t('console.settings.reset_confirm')}
          request={reset}
          onConfirm={() => reset.mutate(draft)}
        >
          <p>{t('console.settings.reset_about')}</p>
          {spared.length > 0 && (
            <p className="muted">
              {t('console.settings.reset_spared', { names: spared.join(', ') })}
            </p>
          )}
        </ConfirmDialog>
      )}
    </>
  )
}
