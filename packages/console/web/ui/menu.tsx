import * as Dropdown from '@radix-ui/react-dropdown-menu'
import type { ReactNode } from 'react'

interface Props {
  button: ReactNode
  open?: boolean
  onOpenChange?(open: boolean): void
  /** Rendered only while it is open, so a tool is asked for its entries no sooner. */
  children: ReactNode
}

/** A menu that its button opens. */
export function Menu({ button, children, ...control }: Props): ReactNode {
  return (
    <Dropdown.Root modal={false} {...control}>
      <Dropdown.Trigger asChild>{button}</Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content className="menu" sideOffset={4} collisionPadding={8} align="start">
          {children}
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  )
}

export function Entry({
  danger,
  ...props
}: Dropdown.DropdownMenuItemProps & { danger?: boolean }): ReactNode {
  return <Dropdown.Item className={danger ? 'menu-item danger' : 'menu-item'} {...props} />
}
