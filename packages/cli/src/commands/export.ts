import { exportPlugin } from '@addons/mcp/export'
import type { Session } from '../session.js'

/** `addons export` */
export async function run(
  { dir, output, trust }: { dir: string; output?: string; trust?: boolean },
  session: Session,
): Promise<unknown> {
  const exported = await exportPlugin(dir, { output, trust, home: await session.home() })
  session.print(exported.dir)
  const needed = exported.variables.filter(({ required }) => required).map(({ name }) => name)
  if (needed.length > 0) session.note(`Its server needs ${needed.join(', ')}. See its README.md.`)
  return exported
}
