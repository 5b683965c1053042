import { AddonError, messageOf } from '../errors.js'
import type { Kit } from './kit.js'

/** One thing that every add-on of a type must do. It reaches the add-on only through the kernel. */
export interface ContractCase<Sample = void> {
  /** What it checks, as a test's title. */
  name: string
  /** Each call of `open` gives a fresh kit, which the case closes. `sample` is input that suits the add-on. */
  run(open: () => Promise<Kit>, sample: Sample): Promise<void>
}

/** A case that needs one kit. */
export function contractCase<Sample = void>(
  name: string,
  check: (kit: Kit, sample: Sample) => Promise<void>,
): ContractCase<Sample> {
  return {
    name,
    async run(open, sample) {
      const kit = await open()
      try {
        await check(kit, sample)
      } catch (error) {
        await kit.close().catch(() => {})
        throw error
      }
      await kit.close()
    },
  }
}

/** Runs a whole contract suite as one test. One error lists every case that fails. */
export async function checkContract<Sample>(
  cases: readonly ContractCase<Sample>[],
  open: () => Promise<Kit>,
  sample: Sample,
): Promise<void> {
  const failures: string[] = []
  for (const { name, run } of cases) {
    await run(open, sample).catch((error) => failures.push(`${name}: ${messageOf(error)}`))
  }
  if (failures.length > 0) {
    throw new AddonError('E_TEST_FAILED', `The contract is broken:\n- ${failures.join('\n- ')}`)
  }
}
