import {
  Blocks,
  Bot,
  Database,
  Eye,
  FileText,
  Globe,
  Languages,
  type LucideIcon,
  Mic,
  Palette,
  Puzzle,
  Sparkles,
  Volume2,
  Wrench,
} from 'lucide-react'
import type { ReactNode } from 'react'
import type { Translate } from '../ui/text.js'

const ICONS = new Map<string, LucideIcon>([
  ['plugin', Puzzle],
  ['tool', Wrench],
  ['llm', Sparkles],
  ['vector_store', Database],
  ['file_preview', Eye],
  ['loader', FileText],
  ['audio_input', Mic],
  ['audio_output', Volume2],
  ['web', Globe],
  ['agent', Bot],
  ['theme', Palette],
  ['locale', Languages],
])

export function TypeIcon({ type }: { type: string }): ReactNode {
  const Icon = ICONS.get(type) ?? Blocks
  return (
    <span className="addon-icon">
      <Icon />
    </span>
  )
}

/** A type that the app has defined goes by its own name. */
export function typeName(t: Translate, type: string): string {
  return ICONS.has(type) ? t(`console.addons.type.${type}`) : type
}
