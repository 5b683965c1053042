import { createHash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { isStaticType } from '@addons/core/internal'
import { readManifest } from '@addons/core/manifest'
import type { Host, LogRecord } from '@addons/host'
import { standard } from '@addons/standard'
import { repairTypes } from '../repair-types.js'
import type { Session } from '../session.js'
import { addonFolder } from '../testing/find.js'
import { showFailure } from './failure.js'
import { Trace } from './trace.js'

/** An add-on's folder, and the host that runs it while it is written. */
export interface Workshop {
  dir: string
  /** This folder's own home, so that no installed version, setting or secret is touched. */
  home: string
  /** False for a theme or locale pack, of which no consent is asked. */
  mayRunCode: boolean
  host: Host
  trace: Trace
}

/** Opens a folder's own home. Consent is asked once: a home for code exists only if it was given. */
export async function openWorkshop(
  folder: string,
  tracing: boolean,
  session: Session,
): Promise<Workshop> {
  const dir = realpathSync.native(addonFolder(folder, 'dev'))
  const mark = createHash('sha256').update(dir).digest('hex').slice(0, 12)
  // The first load shows what is wrong with a manifest.
  const manifest = await readManifest(dir).catch(() => undefined)
  const mayRunCode = !manifest || !isStaticType(manifest.type)
  const name = `${basename(dir)}-${mark}${mayRunCode ? '' : '-static'}`
  const home = resolve(await session.home(), 'dev', name)
  if (mayRunCode && !existsSync(home)) await askConsent(dir, session)
  await mkdir(home, { recursive: true })
  await repairTypes(dir, session)

  const trace = new Trace(tracing, session)
  let opened = false
  function log({ level, addon, message, error, fixes }: LogRecord): void {
    if (error) {
      // The first load shows again whatever fails while the host opens.
      if (opened) showFailure(error, dir, session)
    } else if (
      opened &&
      addon &&
      fixes?.some((fix) => fix.action === 'enable' && fix.addon === addon)
    ) {
      // It was refused a listener that it added while running, and the author has agreed to all it does.
      session.note(
        `${addon} has added a listener while running, and is started again with the right to.`,
      )
      host.enable(addon).catch((failure) => showFailure(failure, dir, session))
    } else if (level !== 'debug') {
      session.note(`[${addon ?? 'addons'}] ${level === 'info' ? '' : `${level}: `}${message}`)
    } else if (addon) trace.show(`debug ${addon}`, message)
  }
  const host = await session.openHost({
    home,
    log,
    defaults: { debug: true },
    builtins: [trace.builtin, ...standard],
    features: [(host) => host.bus.on('#', ({ topic, data }) => trace.show(`bus ${topic}`, data))],
  })
  opened = true
  return { dir, home, mayRunCode, host, trace }
}

async function askConsent(dir: string, session: Session): Promise<void> {
  session.note(
    `Unless it declares permissions, code in ${dir} runs with this program's rights: it can use your files and the network.`,
  )
  await session.demandConsent('Run it, now and after each save?', `Running ${dir}`)
}
