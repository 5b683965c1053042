import { AddonError } from '@addons/core'
import { selectFiles } from '@addons/core/integrity'
import { checkFiles, type Manifest, readManifest } from '@addons/core/manifest'
import { checkExports } from '@addons/host/pack'
import { withDetails } from '../outcome.js'
import { isAboutType } from '../own-type.js'
import { repairTypes } from '../repair-types.js'
import type { Session } from '../session.js'
import { count } from '../terminal/text.js'
import { addonFolder, findTests } from '../testing/find.js'
import { runTests } from '../testing/run.js'

/** `addons test` */
export async function run({ dir = '.' }: { dir?: string }, session: Session): Promise<unknown> {
  const folder = addonFolder(dir, 'test')
  await repairTypes(folder, session)
  const files = findTests(folder)
  const manifest = files.length === 0 ? await knownManifest(folder) : undefined
  if (manifest?.entrypoint.length === 0) {
    checkFiles(manifest, await selectFiles(folder))
    session.print(`${manifest.id} has no code to test. Its manifest is valid.`)
    if (manifest.type === 'locale')
      session.note('To check its texts, install it and run: addons locale check')
    return { passed: 0, failed: 0, skipped: 0, failures: [] }
  }
  const totals = files.length > 0 ? await runTests(folder, files, session) : undefined
  session.signal.throwIfAborted()
  if (!totals || totals.passed + totals.failed + totals.skipped === 0) {
    throw new AddonError('E_TEST_FAILED', `There is no test in ${folder}`, {
      hint: 'Write one with node:test, in a file whose name ends in .test.ts or .test.js.',
    })
  }
  const { passed, failed, skipped } = totals
  if (failed > 0) {
    const message = `${failed} of ${count(passed + failed, 'test')} failed`
    const hint = 'Each failure is shown under the name of its test.'
    throw withDetails(new AddonError('E_TEST_FAILED', message, { hint }), totals)
  }
  await checkEntrypoints(folder)
  session.print(`\n${count(passed, 'test')} passed${skipped > 0 ? `, ${skipped} skipped` : ''}.`)
  return totals
}

/** Tests import the class themselves, so they pass even if a host could not find it. */
async function checkEntrypoints(folder: string): Promise<void> {
  const manifest = await knownManifest(folder)
  if (manifest) await checkExports(folder, manifest)
}

/** Undefined if its type is an app's own. */
function knownManifest(folder: string): Promise<Manifest | undefined> {
  return readManifest(folder).catch((error) => {
    if (!isAboutType(error)) throw error
    return undefined
  })
}
