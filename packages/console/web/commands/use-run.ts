import type { Progress } from '@addons/core/internal'
import { useEffect, useRef, useState } from 'react'
import type { RunItem } from '../../src/api/commands.js'
import { api } from '../server/api.js'

/** Where the latest run stands. */
export type Run =
  | { state: 'idle' | 'cancelled' | 'lost' }
  | { state: 'running'; progress: Progress }
  | { state: 'done'; text: string }
  | { state: 'failed'; error: Error }

/** Runs a command. Leaving cancels it. */
export function useRun(
  addon: string,
  name: string,
): { run: Run; start(args: unknown, confirmed: boolean): Promise<void>; cancel(): void } {
  const [run, setRun] = useState<Run>({ state: 'idle' })
  const running = useRef<AbortController>(undefined)
  useEffect(() => () => running.current?.abort(), [])
  const start = async (args: unknown, confirmed: boolean): Promise<void> => {
    running.current = new AbortController()
    const { signal } = running.current
    setRun({ state: 'running', progress: {} })
    try {
      const request = { addon, name, args, confirmed }
      for await (const item of api.stream<RunItem>('POST', 'commands/run', request, signal)) {
        if (item.type === 'result') return setRun({ state: 'done', text: item.text })
        setRun({ state: 'running', progress: item })
      }
      setRun({ state: 'lost' })
    } catch (error) {
      setRun(signal.aborted ? { state: 'cancelled' } : { state: 'failed', error: error as Error })
    }
  }
  return { run, start, cancel: () => running.current?.abort() }
}
