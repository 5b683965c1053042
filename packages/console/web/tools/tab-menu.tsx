import type { MenuItem } from '@addons/tool/workspace'
import { ArrowLeft, ArrowRight, Columns2, Pencil, X } from 'lucide-react'
import { type FormEvent, type ReactNode, useId, useState } from 'react'
import { Dialog } from '../ui/dialog.js'
import { Entry } from '../ui/menu.js'
import { useText } from '../ui/text.js'
import { act, type Tab, useNarrow } from './client.js'
import { Entries, Separator, useMenu } from './menus.js'

interface Props {
  tab: Tab
  /** The tabs of the same bar. */
  tabs: readonly Tab[]
  onRename(): void
}

/** A tab's menu: its tool's entries, then the standard ones. */
export function TabEntries({ tab, tabs, onRename }: Props): ReactNode {
  const t = useText()
  const narrow = useNarrow()
  const { menu, note } = useMenu<MenuItem[]>(`tools/surfaces/${tab.id}/menu`)
  const { id, columnIdx: column } = tab
  const siblings = tabs.filter(({ columnIdx }) => columnIdx === column)
  const index = siblings.findIndex((other) => other.id === id)
  return (
    <>
      {menu ? <Entries items={menu} /> : note}
      {menu?.length !== 0 && <Separator />}
      <Entry onSelect={onRename}>
        <Pencil />
        {t('console.tools.rename')}
      </Entry>
      {index > 0 && (
        <Entry onSelect={() => act(id, 'move', { column, index: index - 1 })}>
          <ArrowLeft />
          {t('console.tools.earlier')}
        </Entry>
      )}
      {index < siblings.length - 1 && (
        <Entry onSelect={() => act(id, 'move', { column, index: index + 1 })}>
          <ArrowRight />
          {t('console.tools.later')}
        </Entry>
      )}
      {!narrow && (
        <Entry onSelect={() => act(id, 'move', { column: 1 - column })}>
          <Columns2 />
          {t(column === 0 ? 'console.tools.column.right' : 'console.tools.column.left')}
        </Entry>
      )}
      <Entry onSelect={() => act(id, 'close')}>
        <X />
        {t('console.close')}
      </Entry>
    </>
  )
}

export function RenameDialog({ tab, onClose }: { tab: Tab; onClose(): void }): ReactNode {
  const t = useText()
  const form = useId()
  const [name, setName] = useState(tab.title)
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    act(tab.id, 'rename', { name })
    onClose()
  }
  const actions = (
    <>
      <button type="button" className="button" onClick={onClose}>
        {t('console.cancel')}
      </button>
      <button type="submit" className="button primary" form={form}>
        {t('console.tools.rename')}
      </button>
    </>
  )
  return (
    <Dialog title={t('console.tools.rename')} onClose={onClose} actions={actions}>
      <form id={form} className="stack" onSubmit={submit}>
        <input
          aria-label={t('console.tools.name')}
          maxLength={200}
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setName(target.value)}
        />
        <p className="muted">{t('console.tools.name.help')}</p>
      </form>
    </Dialog>
  )
}
