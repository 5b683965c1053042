import { pack } from '@addons/host/pack'
import type { Session } from '../session.js'

/** `addons pack` */
export async function run(
  { dir, output }: { dir: string; output?: string },
  session: Session,
): Promise<unknown> {
  const packed = await pack(dir, { output })
  session.print(packed.file)
  return packed
}
