import type { KeyboardEvent, ReactNode } from 'react'

interface Props<Id extends string> {
  label: string
  tabs: readonly { id: Id; title: ReactNode }[]
  selected: Id
  onSelect(id: Id): void
}

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 }

/** A row of tabs, moved through with the arrow keys. */
export function Tabs<Id extends string>({ label, tabs, selected, onSelect }: Props<Id>): ReactNode {
  const move = (event: KeyboardEvent, from: number): void => {
    const step = STEPS[event.key]
    if (!step) return
    const next = event.currentTarget.parentElement?.children[
      (from + step + tabs.length) % tabs.length
    ] as HTMLElement
    next.focus()
    next.click()
  }
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {tabs.map(({ id, title }, index) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === selected}
          tabIndex={id === selected ? 0 : -1}
          onClick={() => onSelect(id)}
          onKeyDown={(event) => move(event, index)}
        >
          {title}
        </button>
      ))}
    </div>
  )
}
