import { type ReactNode, useState } from 'react'
import { useRoute } from 'wouter'

/** A page that is made when its path is first opened, and after that is only hidden. */
export function KeptPage({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const [open] = useRoute(`${path}/*?`)
  const [seen, setSeen] = useState(open)
  if (open && !seen) setSeen(true)
  return (
    <div className="kept-page" hidden={!open}>
      {seen && children}
    </div>
  )
}
