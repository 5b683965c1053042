import type { Builtin } from '@addons/core/internal'
import plannerDeclaration from '../addons/planner/declaration.json' with { type: 'json' }
import planner from '../addons/planner/manifest.json' with { type: 'json' }
import toolLoopDeclaration from '../addons/tool-loop/declaration.json' with { type: 'json' }
import toolLoop from '../addons/tool-loop/manifest.json' with { type: 'json' }
import { builtin } from '../builtin.js'

/** Agents. */
export const agents: Builtin[] = [
  builtin(
    toolLoop,
    toolLoopDeclaration,
    async () => (await import('../addons/tool-loop/index.js')).ToolLoop,
  ),
  builtin(
    planner,
    plannerDeclaration,
    async () => (await import('../addons/planner/index.js')).Planner,
  ),
]
