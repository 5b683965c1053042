import type { ReactNode } from 'react'
import { KeptPage } from '../shell/kept-page.js'

export function ViewRail(): null {
  return null
}
export function ViewPages(): null {
  return null
}
export function ChatSlot({ children }: { children: ReactNode }): ReactNode {
  return <KeptPage path="/chat">{children}</KeptPage>
}
