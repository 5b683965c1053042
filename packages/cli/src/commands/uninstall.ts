import type { Session } from '../session.js'

/** `addons uninstall` */
export async function run(
  { id, purge = false }: { id: string; purge?: boolean },
  session: Session,
): Promise<unknown> {
  const host = await session.openHost({ start: false })
  await host.uninstall(id, { purge })
  session.print(
    purge
      ? `Uninstalled ${id}, and deleted its settings and data.`
      : `Uninstalled ${id}. To delete its settings and data too, run: addons uninstall ${id} --purge`,
  )
  return { id, purged: purge }
}
