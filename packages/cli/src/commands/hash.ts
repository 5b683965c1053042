import { digest, writePin } from '@addons/core/internal/integrity'
import type { Session } from '../session.js'

/** `addons hash` */
export async function run(
  { dir, write, all }: { dir: string; write?: boolean; all?: boolean },
  session: Session,
): Promise<unknown> {
  const sha256 = await digest(dir, { all })
  if (write) await writePin(dir, sha256)
  session.print(sha256)
  return { sha256 }
}
