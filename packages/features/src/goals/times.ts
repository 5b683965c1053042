import { messageOf } from '@addons/core/internal'
import type { Schedule } from '@addons/plugin/goals'
import { invalid } from './limits.js'

const UNIT_MS = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }
const DURATION = /^(\d{1,6}[smhdw] ?){1,5}$/
const ISO_TIME = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/
const CRON = /^(@[a-z]+|([^\s:]+\s+){4}[^\s:]+)$/i
const LONGEST_MS = 3_660 * UNIT_MS.d

/** How far in the past a time may be, and still mean "now". */
const GRACE_MS = 60_000

export function iso(time: number): string {
  return new Date(time).toISOString()
}

/** The milliseconds in a duration such as `1h30m`. */
export function durationMs(text: string): number {
  let total = 0
  for (const [part] of DURATION.test(text) ? text.matchAll(/\d+\w/g) : []) {
    total += Number.parseInt(part, 10) * UNIT_MS[part.at(-1) as keyof typeof UNIT_MS]
  }
  if (total > 0 && total <= LONGEST_MS) return total
  throw invalid(
    `"${text}" is not a duration from a second to ten years`,
    'Write whole numbers with s, m, h, d or w, such as 45m or 1h30m.',
  )
}

/** The time that a duration from now, or an ISO time, stands for. */
export function resolveMoment(text: string): string {
  if (DURATION.test(text)) return iso(Date.now() + durationMs(text))
  const day = ISO_TIME.exec(text)?.[1]
  const time = Date.parse(text)
  // Date.parse takes 30 February for a day in March.
  if (!day || Number.isNaN(time) || !iso(Date.parse(day)).startsWith(day)) {
    throw invalid(
      `"${text}" is not a time`,
      'Give a Date, a duration such as 2h, or an ISO time with its offset, such as 2040-01-31T09:00Z.',
    )
  }
  if (time < Date.now() - GRACE_MS) throw invalid(`${text} is in the past`, 'Give a later time.')
  return iso(time)
}

/** The first time after now that lies a whole number of intervals from `from`. */
export function nextInterval(from: number, interval: string): number {
  const ms = durationMs(interval)
  return from + (Math.floor(Math.max(0, Date.now() - from) / ms) + 1) * ms
}

/** When a repeating schedule that was due at `from` runs next. Times that have passed are skipped. */
export async function nextRun(
  { every, cron, timezone = 'UTC' }: Pick<Schedule, 'every' | 'cron' | 'timezone'>,
  from: number,
): Promise<string | undefined> {
  if (every !== undefined) return iso(nextInterval(from, every))
  return cron === undefined ? undefined : nextCron(cron.trim(), timezone)
}

let croner: Promise<typeof import('croner')> | undefined

async function nextCron(pattern: string, timezone: string): Promise<string | undefined> {
  croner ??= import('croner')
  const { Cron } = await croner
  try {
    if (!CRON.test(pattern)) throw new Error('it must have five fields')
    new Intl.DateTimeFormat('en', { timeZone: timezone })
    const cron = new Cron(pattern, { timezone })
    const now = Date.now()
    // In the hour that is repeated when clocks go back, the next local time may have passed.
    let next = cron.nextRun(new Date(now))
    while (next && next.getTime() <= now) next = cron.nextRun(next)
    return next?.toISOString()
  } catch (error) {
    throw invalid(
      `The cron "${pattern}" in ${timezone} cannot be used: ${messageOf(error)}`,
      'Write minute, hour, day, month and weekday, such as 0 9 * * MON-FRI, and a zone such as Europe/Warsaw.',
    )
  }
}
