import { messageOf } from '@addons/core/internal'
import type { Choice } from '@addons/tool/workspace'
import { useSyncExternalStore } from 'react'
import type { ToolsState } from '../../src/api/tools.js'
import { api } from '../server/api.js'
import { queries } from '../server/queries.js'
import { toast } from '../ui/toasts.js'

export type Tab = ToolsState['tabs'][number]
export type ToolDialog = ToolsState['dialogs'][number]

const phone = matchMedia('(max-width: 720px)')

export function reread(): Promise<void> {
  return queries.invalidateQueries({ queryKey: ['tools'] })
}

/** Asks for a change of the workspace. A failure is shown as a toast. */
export async function send(path: string, body: object = {}): Promise<void> {
  await api.json('POST', `tools/${path}`, body).catch((error) => toast(messageOf(error)))
  await reread()
}

export function run(choice: Choice): void {
  void send('run', choice)
}

export function act(
  id: string,
  verb: 'select' | 'use' | 'move' | 'rename' | 'close',
  body?: object,
): void {
  void send(`surfaces/${id}/${verb}`, body)
}

function watchWidth(changed: () => void): () => void {
  phone.addEventListener('change', changed)
  return () => phone.removeEventListener('change', changed)
}

/** Whether there is room for only one column. */
export function useNarrow(): boolean {
  return useSyncExternalStore(watchWidth, () => phone.matches)
}
