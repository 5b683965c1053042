import { setTimeout as sleep } from 'node:timers/promises'
import type { Lease, LeaseOptions } from './storage.js'

const LONGEST_PAUSE_MS = 50

/** Repeats `attempt` until it gives a lease or `waitMs` is over. An abort rejects with its reason. */
export async function retryLease<T extends Lease>(
  attempt: () => Promise<T | undefined>,
  { waitMs = 0, signal }: LeaseOptions = {},
): Promise<T | undefined> {
  const deadline = performance.now() + waitMs
  for (let pause = 2; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    signal?.throwIfAborted()
    const lease = await attempt()
    if (lease || performance.now() >= deadline) return lease
    await sleep(Math.random() * pause)
  }
}
