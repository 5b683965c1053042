import { pack } from '@addons/host/pack'
import { suggestType } from '../own-type.js'
import type { Session } from '../session.js'

/** `addons pack` */
export async function run(
  { dir, output, type }: { dir: string; output?: string; type?: string },
  session: Session,
): Promise<unknown> {
  const packed = await pack(dir, { output, types: type ? [type] : [] }).catch(suggestType)
  session.print(packed.file)
  return packed
}
