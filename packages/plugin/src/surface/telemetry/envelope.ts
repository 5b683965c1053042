import type { Decision } from './decision-log.js'

/** A table with a title. */
export interface TelemetrySection {
  /** Its heading. */
  title: string
  /** The headings of its columns. */
  columns: readonly string[]
  /** The cells of each row. */
  rows: readonly (readonly unknown[])[]
}

/** What a long-running plugin says of itself, to a model or on a panel. */
export interface Telemetry {
  /** How it is doing, in a line. */
  status: string
  /** Figures, by name. */
  metrics: Record<string, unknown>
  /** What might be done next. */
  hints: readonly string[]
  /** What it has lately decided, newest last. */
  decisions: readonly Decision[]
  /** Any tables. */
  sections: readonly TelemetrySection[]
}

/** What `telemetry` takes. `decisions` may be a `DecisionLog`. */
export interface TelemetryInput extends Partial<Omit<Telemetry, 'decisions'>> {
  /** A list, or a `DecisionLog`. */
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
