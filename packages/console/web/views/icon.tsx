import { type LucideIcon, Puzzle } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'

/** A Lucide icon by its name, as `LayoutDashboard` or `layout-dashboard`. An unknown one is a puzzle piece. */
export function NamedIcon({ name }: { name: string | undefined }): ReactNode {
  const [icons, setIcons] = useState<Record<string, unknown>>()
  useEffect(() => {
    if (name) import('./all-icons.js').then(setIcons, () => {})
  }, [name])
  const key = name?.replace(/(?:^|[-_ ])(\w)/g, (_, letter: string) => letter.toUpperCase())
  const Icon = (key && (icons?.[`${key}Icon`] as LucideIcon | undefined)) || Puzzle
  return <Icon />
}
