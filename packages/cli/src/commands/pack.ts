import { pack } from '@addons/host/pack'
import { suggestType } from '../own-type.js'
import type { Session } from '../session.js'

/** `addons pack` */
export async function run(
  { dir, output, type, check }: { dir: string; output?: string; type?: string; check?: boolean },
  session: Session,
): Promise<unknown> {
  const packed = await pack(dir, { output, check, types: type ? [type] : [] }).catch(suggestType)
  session.print(check ? `${packed.id} ${packed.version} is ready to publish.` : packed.file)
  return packed
}
