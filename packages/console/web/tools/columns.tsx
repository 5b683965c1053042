import { PanelsTopLeft, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ToolsState } from '../../src/api/tools.js'
import { Menu } from '../ui/menu.js'
import { Empty } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { type Tab, useNarrow } from './client.js'
import { AddEntries } from './menus.js'
import { inFixedOrder, Surface } from './surface.js'
import { TabBar } from './tab-bar.js'

/** The open tabs. All panels are children of one grid, so that moving a tab keeps its frame alive. */
export function Columns({ state }: { state: ToolsState }): ReactNode {
  const t = useText()
  const narrow = useNarrow()
  const { tabs, activeTab, offersTabs } = state
  if (tabs.length === 0) return <NoTabs offersTabs={offersTabs} />

  const fronts = tabs.filter(({ id, selected }) => (narrow ? id === activeTab : selected))
  const split = fronts.length > 1
  const sideOf = (tab: Tab): string => (split && tab.columnIdx === 1 ? 'right' : 'left')
  return (
    <div className={split ? 'tool-columns split' : 'tool-columns'}>
      {fronts.map((front) => (
        <TabBar
          key={sideOf(front)}
          className={sideOf(front)}
          label={t(split ? `console.tools.tabs.${sideOf(front)}` : 'console.tools.tabs')}
          tabs={tabs.filter((tab) => sideOf(tab) === sideOf(front))}
          front={front}
        />
      ))}
      {inFixedOrder(tabs).map((tab) => (
        <Panel key={tab.id} tab={tab} side={sideOf(tab)} shown={fronts.includes(tab)} />
      ))}
    </div>
  )
}

function Panel({ tab, side, shown }: { tab: Tab; side: string; shown: boolean }): ReactNode {
  const [seen, setSeen] = useState(shown)
  if (shown && !seen) setSeen(true)
  return (
    <div
      id={`panel-${tab.id}`}
      role="tabpanel"
      aria-labelledby={`tab-${tab.id}`}
      className={`tool-panel ${side}`}
      hidden={!shown}
    >
      {seen && <Surface surface={tab} />}
    </div>
  )
}

function NoTabs({ offersTabs }: { offersTabs: boolean }): ReactNode {
  const t = useText()
  const button = (
    <button type="button" className="button primary">
      <Plus />
      {t('console.tools.add')}
    </button>
  )
  return (
    <Empty icon={<PanelsTopLeft />} title={t('console.tools.empty')}>
      <p>{t(offersTabs ? 'console.tools.empty.help' : 'console.tools.none')}</p>
      {offersTabs && (
        <Menu button={button}>
          <AddEntries column={0} />
        </Menu>
      )}
    </Empty>
  )
}
