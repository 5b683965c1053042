import type { Decision } from './decision-log.js'

/** A table with a title. */
export interface TelemetrySection {
  title: string
  columns: readonly string[]
  rows: readonly (readonly unknown[])[]
}

/** What a long-running plugin says of itself, to a model or on a panel. */
export interface Telemetry {
  status: string
  metrics: Record<string, unknown>
  hints: readonly string[]
  decisions: readonly Decision[]
  sections: readonly TelemetrySection[]
}

/** What `telemetry` takes. `decisions` may be a `DecisionLog`. */
export interface TelemetryInput extends Partial<Omit<Telemetry, 'decisions'>> {
  decisions?: readonly Decision[] | { entries(): Decision[] }
}

/** Fills in the envelope, and keeps any other fields. It sends nothing anywhere. */
export function telemetry<Input extends TelemetryInput>(
  input: Input,
): Telemetry & Omit<Input, keyof Telemetry> {
  const { status = '', metrics = {}, hints = [], decisions = [], sections = [] } = input
  const entries = 'length' in decisions ? decisions : decisions.entries()
  return { ...input, status, metrics, hints, decisions: entries, sections }
}
