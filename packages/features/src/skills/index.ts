import { existsSync } from 'node:fs'
import { sep } from 'node:path'
import { Queues, SKILL_POINT, type SkillInfo } from '@addons/core/internal'
import { CHANGE_POINT, type Change } from '@addons/core/internal/kernel'
import type { Feature, Tenant } from '@addons/host'
import type { Library } from './library.js'
import { ID } from './types.js'

export { SKILL_POINT, type SkillInfo, type SkillUse } from '@addons/core/internal'

/** The feature that offers each enabled add-on's `skills/<name>/SKILL.md`, running none of its code. */
export function skills(): Feature {
  return async (host) => {
    host.serve(SKILL_POINT)
    let library: Library | undefined
    const queues = new Queues()

    async function read(addon: string | undefined): Promise<void> {
      const folders = host.folders(addon).filter(({ dir }) => existsSync(`${dir}${sep}skills`))
      if (folders.length > 0) library ??= new (await import('./library.js')).Library(host)
      await library?.update(folders, addon)
    }

    function follow({ cause, addon, started }: Change): Promise<void> {
      return queues.run(ID, async () => {
        if (cause === 'load' || cause === 'remove') await read(addon)
        if (cause === 'load' || started) library?.report(addon)
      })
    }

    await read(undefined)
    const detach = await host.attach(ID, {
      contributions: [{ point: CHANGE_POINT, data: {}, handler: follow }],
    })
    return async () => {
      detach()
      await queues.drain()
      library?.close()
    }
  }
}

/** The skills of the enabled add-ons. A host without the feature has none. */
export function listSkills(host: Tenant): SkillInfo[] {
  return host.contributions(SKILL_POINT).map(({ data }) => data)
}
