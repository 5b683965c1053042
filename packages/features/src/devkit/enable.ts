import { realpath, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { AddonError, isAddonError, own } from '@addons/core/internal'
import type { Host } from '@addons/host'
import { type Files, type Folder, writeFiles } from './folder.js'
import { recordsOf } from './records.js'
import { requireSandbox } from './sandbox.js'
import { manifestIn, permissionsIn, vet } from './vet.js'

/** Installs a checked copy of the folder and runs it sandboxed. If it cannot load, the last one stays. */
export async function enable(host: Host, folder: Folder, signal: AbortSignal): Promise<string> {
  const { id } = folder
  const { grants } = await recordsOf(host).get()
  const files = await vet(id, await folder.snapshot(), own(grants, id) ?? {})
  await requireSandbox()
  // One path for every version, by which the devkit knows its own installs.
  const copy = join(await realpath(dirname(folder.dir)), '.checked', id)
  if (host.list().some((addon) => addon.id === id && addon.source !== copy)) {
    throw new AddonError('E_DEVKIT_REFUSED', `${id} is an add-on that the devkit did not install`, {
      hint: 'Scaffold one with another id.',
    })
  }
  try {
    await rm(copy, { recursive: true, force: true })
    await writeFiles(copy, files)
    await host.install(copy, {
      enable: true,
      // `isolate` means no permissions. With some granted, the checked manifest demands the sandbox.
      isolate: Object.values(permissionsIn(await manifestIn(files))).flat().length === 0,
      force: true,
      expect: { id },
      signal,
      consent: ({ action }) => action === 'enable' || action === 'permissions',
    })
  } catch (error) {
    throw withPlace(error, files)
  } finally {
    await rm(copy, { recursive: true, force: true })
  }
  const names = host.commands().flatMap(({ addon, name }) => (addon === id ? name : []))
  const problem = host.list().find((addon) => addon.id === id)?.error
  return [
    `${id} is enabled, in a sandbox.`,
    names.length > 0 ? `You can now call: ${names.join(', ')}.` : 'It has no commands.',
    ...(problem ? [problem.message, problem.hint] : []),
  ].join(' ')
}

/** A model sees a message and no stack, so the author's line goes into the message. */
function withPlace(error: unknown, files: Files): unknown {
  if (!isAddonError(error) || error.code === 'E_COMPILE_FAILED') return error
  const stack = `${error.stack}\n${(Object(error.cause) as Error).stack}`.replaceAll('\\', '/')
  for (const [, file = '', line] of stack.matchAll(/^\s+at (.*):(\d+):\d+\)?$/gm)) {
    const path = file.split(`${error.addon}/`).at(-1) ?? ''
    const source = files.get(path)?.toString().split('\n')[Number(line) - 1]
    if (source === undefined) continue
    const message = `${error.message}\n  at ${path}:${line}: ${source.trim().slice(0, 160)}`
    return new AddonError(error.code, message, {
      hint: error.hint,
      fixes: error.fixes,
      cause: error,
    })
  }
  return error
}
