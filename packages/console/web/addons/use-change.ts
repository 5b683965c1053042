import type { InstallProgress } from '@addons/host'
import { useEffect, useRef, useState } from 'react'
import type { ChangeItem, Question } from '../../src/api/addons.js'
import { ApiError, api } from '../server/api.js'
import { refresh } from '../server/queries.js'

/** A request whose answer is a stream of progress and questions. */
export interface Job {
  title: string
  /** Its path and body, with or without the right to run outside a sandbox. */
  request(trust: boolean): [path: string, body: unknown]
  /** What it throws is shown as the job's failure. */
  onDone?(result: never): void
}

export interface Change {
  job: Job
  trust?: boolean
  progress?: InstallProgress
  question?: Question
  error?: Error
}

export interface Changing {
  change: Change | undefined
  start(job: Job, trust?: boolean): void
  agree(): void
  cancel(): void
}

/** Runs one job at a time. Leaving its stream is what cancels it, and declines its question. */
export function useChange(): Changing {
  const [change, setChange] = useState<Change>()
  const running = useRef<AbortController>(undefined)
  useEffect(() => () => running.current?.abort(), [])

  async function start(job: Job, trust = false): Promise<void> {
    running.current?.abort()
    running.current = new AbortController()
    const { signal } = running.current
    const show = (state: Partial<Change>): void => {
      if (!signal.aborted) setChange({ job, trust, ...state })
    }
    show({})
    try {
      for await (const item of api.stream<ChangeItem>('POST', ...job.request(trust), signal)) {
        if (item.type !== 'done') show(item)
        else {
          job.onDone?.(item.result as never)
          setChange(undefined)
        }
      }
    } catch (error) {
      show({ error: error as Error })
    }
    await refresh()
  }

  return {
    change,
    start,
    agree() {
      if (!change?.question) return
      const { job, trust, question } = change
      setChange({ job, trust })
      api
        .json('POST', `addons/questions/${question.id}`, { agreed: true })
        .catch((error) => setChange({ job, error }))
    },
    cancel() {
      running.current?.abort()
      setChange(undefined)
    },
  }
}

export function needsTrust(error: Error | undefined): boolean {
  return error instanceof ApiError && error.data.code === 'E_NO_SANDBOX'
}
