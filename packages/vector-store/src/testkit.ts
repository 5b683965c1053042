import type { AddonSource } from '@addons/core/internal'
import { createKit, type Kit, type KitOptions } from '@addons/core/testkit'
import { vectorStoreKind } from './kind.js'

export {
  type ContractCase,
  checkContract,
  type Kit,
  type KitOptions,
} from '@addons/core/internal/testkit'
export { storeContract } from './contract.js'
export { indexIn, reopen } from './open-index.js'

/** Runs a store in the real kernel, with a folder of its own. Close the kit afterwards. */
export function testStore(store: AddonSource, options?: KitOptions): Promise<Kit> {
  return createKit(vectorStoreKind, store, options)
}
