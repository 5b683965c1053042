import type { AddMenu, MenuItem } from '@addons/tool/workspace'
import * as Dropdown from '@radix-ui/react-dropdown-menu'
import { useQuery } from '@tanstack/react-query'
import { Fragment, type ReactNode } from 'react'
import { api } from '../server/api.js'
import { Entry } from '../ui/menu.js'
import { useText } from '../ui/text.js'
import { NamedIcon } from '../views/icon.js'
import { run } from './client.js'

export function Separator(): ReactNode {
  return <Dropdown.Separator className="tool-separator" />
}

export function Entries({ items }: { items: readonly MenuItem[] }): ReactNode {
  return items.map(({ key, title, tooltip, icon, separated, choice }) => (
    <Fragment key={key}>
      {separated && <Separator />}
      <Entry title={tooltip} onSelect={() => run(choice)}>
        <NamedIcon name={icon} />
        {title}
      </Entry>
    </Fragment>
  ))
}

/** A menu that tools make as it opens. `note` stands in for it while it loads, or if it fails. */
export function useMenu<T>(path: string): { menu: T | undefined; note: ReactNode } {
  const t = useText()
  const { data, error } = useQuery({
    queryKey: [path],
    gcTime: 0,
    staleTime: 0,
    queryFn: () => api.json<T>('GET', path),
  })
  return {
    menu: data,
    note: !data && <Entry disabled>{error?.message ?? t('console.loading')}</Entry>,
  }
}

/** The entries of a column's [+] menu. */
export function AddEntries({ column }: { column: number }): ReactNode {
  const t = useText()
  const { menu, note } = useMenu<AddMenu>(`tools/columns/${column}/menu`)
  if (!menu) return note
  const { actions, tools } = menu
  if (actions.length + tools.length === 0)
    return <Entry disabled>{t('console.tools.add.none')}</Entry>
  return (
    <>
      <Entries items={actions} />
      {actions.length > 0 && tools.length > 0 && <Separator />}
      {tools.length > 0 && (
        <Dropdown.Label className="tool-menu-label">{t('console.tools.add.tool')}</Dropdown.Label>
      )}
      <Entries items={tools} />
    </>
  )
}
