import type { ReactNode } from 'react'

export function FilePreviewPane({ path }: { path: string; onClose(): void }): ReactNode {
  return <section aria-label={path} />
}
