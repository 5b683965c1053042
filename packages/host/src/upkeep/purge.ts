import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { folderName } from '@addons/core/internal'
import { attemptAll } from '../attempt-all.js'
import { exists } from '../files.js'
import { type Paths, pathsIn } from '../home.js'
import { addonKey } from '../storage/addon-keys.js'
import { entriesOf, unwritable } from '../storage/files.js'
import { returnedFolder, tenantsFolder } from '../storage/layout.js'
import type { Supervisor } from '../supervisor/supervisor.js'
import type { UpkeepContext } from './work.js'

type Holder = Pick<Supervisor, 'store' | 'profile'> & Partial<Pick<Supervisor, 'kernel'>>

/** Deletes all that the operator and every tenant keep for an add-on. False if there was nothing. */
export async function purge(context: UpkeepContext, id: string): Promise<boolean> {
  const { supervisor: operator, storage } = context
  const open = new Map([operator, ...context.tenants()].map((each) => [each.name, each]))
  const holderOf = async (name: string): Promise<Holder> => {
    const store = storage.tenant(name)
    return open.get(name) ?? { store, profile: await operator.profile.sibling(store) }
  }
  const names = new Set([...open.keys(), ...(await storage.tenants())])
  const folders = foldersOf(operator.library.place.paths, id)
  const steps = [
    ...[...names].map((name) => async () => forget(await holderOf(name), id)),
    ...folders.map((folder) => async () => {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch((error) => {
        throw unwritable(folder, error)
      })
      return true
    }),
  ]
  // One tenant's damaged file must not keep the secrets of those after it.
  return (await attemptAll(steps, (step) => step())).includes(true)
}

async function forget({ store, profile, kernel }: Holder, id: string): Promise<boolean> {
  await profile.refresh()
  const hasChoices = profile.holds(id)
  if (hasChoices) await profile.purge(id)
  // What a person removed by hand is in the last good copy until the record is saved again.
  else for (const key of ['secrets', 'config']) await store.update(key, (record) => record)
  kernel?.names.forget(id)
  // These come last, so that a damaged one cannot keep the secrets.
  const keys = await store.keys(addonKey(id, ''))
  for (const key of keys) await store.update(key, () => undefined)
  return hasChoices || keys.length > 0
}

/** A tenant may have files and no record, so its folder is looked for by itself. */
function foldersOf({ home, profile }: Paths, id: string): string[] {
  const parent = tenantsFolder(profile)
  return [profile, ...entriesOf(parent).map(({ name }) => join(parent, name))]
    .map((folder) => pathsIn(home, folder))
    .flatMap(({ data, idx }) => [
      join(data, id),
      returnedFolder(data, id),
      join(idx, '.stores', folderName(id)),
    ])
    .filter((folder) => exists(folder))
}
