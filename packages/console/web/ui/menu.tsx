import * as Dropdown from '@radix-ui/react-dropdown-menu'
import type { ReactNode } from 'react'

export interface MenuItem {
  id: string
  label: string
  icon?: ReactNode
  danger?: boolean
  onSelect(): void
}

/** A menu that its child, a button, opens. */
export function Menu({
  items,
  children,
}: {
  items: readonly MenuItem[]
  children: ReactNode
}): ReactNode {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{children}</Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content className="menu" sideOffset={4} collisionPadding={8} align="start">
          {items.map(({ id, label, icon, danger, onSelect }) => (
            <Dropdown.Item
              key={id}
              className={danger ? 'menu-item danger' : 'menu-item'}
              onSelect={onSelect}
            >
              {icon}
              {label}
            </Dropdown.Item>
          ))}
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  )
}
