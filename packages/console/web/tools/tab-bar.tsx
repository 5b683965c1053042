import { Ellipsis, Plus, X } from 'lucide-react'
import { type DragEvent, type KeyboardEvent, type ReactNode, useState } from 'react'
import { IconButton } from '../ui/icon-button.js'
import { Menu } from '../ui/menu.js'
import { useText } from '../ui/text.js'
import { NamedIcon } from '../views/icon.js'
import { act, type Tab } from './client.js'
import { AddEntries } from './menus.js'
import { RenameDialog, TabEntries } from './tab-menu.js'

interface Props {
  label: string
  tabs: readonly Tab[]
  /** The tab in front. */
  front: Tab
  className: string
}

const DRAGGED = 'application/x-addons-tab'
const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 }

/** One column's tabs, its [+] menu, and the controls of the tab in front. */
export function TabBar({ label, tabs, front, className }: Props): ReactNode {
  const t = useText()
  const [menuFor, setMenuFor] = useState<Tab>()
  const [renaming, setRenaming] = useState<Tab>()
  const { title, columnIdx: column } = front

  const onKey = (event: KeyboardEvent, tab: Tab, index: number): void => {
    if (event.key === 'Delete') act(tab.id, 'close')
    if (event.key === 'F2') setRenaming(tab)
    const step = STEPS[event.key]
    const next = step && tabs.at((index + step) % tabs.length)
    if (!next) return
    document.getElementById(`tab-${next.id}`)?.focus()
    act(next.id, 'select')
  }
  const onDrop = (event: DragEvent): void => {
    const id = event.dataTransfer.getData(DRAGGED)
    const target = (event.target as Element).closest('[role=tab]')
    const index = tabs.findIndex((tab) => target?.id === `tab-${tab.id}`)
    if (id) act(id, 'move', { column, index })
  }

  return (
    <div className={`tool-bar ${className}`}>
      <div
        role="tablist"
        aria-label={label}
        onDragOver={(event) => event.dataTransfer.types.includes(DRAGGED) && event.preventDefault()}
        onDrop={onDrop}
      >
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            ref={tab.id === front.id ? scrollIntoView : undefined}
            id={`tab-${tab.id}`}
            type="button"
            role="tab"
            title={tab.tooltip}
            aria-selected={tab.id === front.id}
            aria-controls={`panel-${tab.id}`}
            tabIndex={tab.id === front.id ? 0 : -1}
            draggable
            onDragStart={(event) => event.dataTransfer.setData(DRAGGED, tab.id)}
            onClick={() => act(tab.id, 'select')}
            onAuxClick={({ button }) => button === 1 && act(tab.id, 'close')}
            onDoubleClick={() => setRenaming(tab)}
            onKeyDown={(event) => onKey(event, tab, index)}
            onContextMenu={(event) => {
              event.preventDefault()
              setMenuFor(tab)
            }}
          >
            <NamedIcon name={tab.icon} />
            <span className="truncate">{tab.title}</span>
          </button>
        ))}
      </div>
      <Menu
        button={
          <IconButton label={t('console.tools.add')}>
            <Plus />
          </IconButton>
        }
      >
        <AddEntries column={column} />
      </Menu>
      <Menu
        open={menuFor !== undefined}
        onOpenChange={(open) => setMenuFor(open ? front : undefined)}
        button={
          <IconButton label={t('console.tools.tab.menu', { title })}>
            <Ellipsis />
          </IconButton>
        }
      >
        {menuFor && <TabEntries tab={menuFor} tabs={tabs} onRename={() => setRenaming(menuFor)} />}
      </Menu>
      <IconButton
        label={t('console.tools.tab.close', { title })}
        onClick={() => act(front.id, 'close')}
      >
        <X />
      </IconButton>
      {renaming && <RenameDialog tab={renaming} onClose={() => setRenaming(undefined)} />}
    </div>
  )
}

function scrollIntoView(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}
