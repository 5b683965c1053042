import { type Html, html } from '@addons/core/internal/view'
import type { Decision } from './decision-log.js'
import type { Telemetry, TelemetrySection } from './envelope.js'

/** The panel's own words, to translate. */
export interface PanelLabels {
  /** The panel's heading. By default it has none. */
  title?: string
  /** The heading of the decisions, by default `Decisions`. */
  decisions?: string
}

const STYLE = html`<style>
.telemetry { display: grid; gap: 1rem; color: var(--text, inherit) }
.telemetry :is(h1, h2, p, dl, dd, ul) { margin: 0 }
.telemetry h2 { font-size: 1rem; margin-bottom: .5rem }
.telemetry dl { display: grid; gap: .5rem; grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr)) }
.telemetry dl div { padding: .75rem; border: 1px solid var(--border, #8884); border-radius: var(--radius, 6px) }
.telemetry :is(dt, th, time, small) { color: var(--muted, gray) }
.telemetry dd { font-size: 1.25rem; font-weight: 600; overflow-wrap: anywhere }
.telemetry section { overflow-x: auto }
.telemetry table { width: 100%; border-collapse: collapse }
.telemetry :is(th, td) { padding: .375rem .5rem; text-align: start; border-bottom: 1px solid var(--border, #8884) }
</style>`

/** A themed panel for a view's `html`, in which every value stays text. */
export function renderHtml(envelope: Telemetry, labels: PanelLabels = {}): Html {
  const { status, hints, decisions, sections } = envelope
  const metrics = Object.entries(envelope.metrics).map(
    ([name, value]) => html`<div><dt>${name}</dt><dd>${textOf(value)}</dd></div>`,
  )
  return html`${STYLE}<div class="telemetry">
${labels.title && html`<h1>${labels.title}</h1>`}
${status && html`<p role="status">${status}</p>`}
${metrics.length > 0 && html`<dl>${metrics}</dl>`}
${hints.length > 0 && html`<ul>${hints.map((hint) => html`<li>${hint}</li>`)}</ul>`}
${sections.map(tableOf)}
${
  decisions.length > 0 &&
  html`<section><h2>${labels.decisions ?? 'Decisions'}</h2><ul>${decisions.toReversed().map(itemOf)}</ul></section>`
}
</div>`
}

function tableOf({ title, columns, rows }: TelemetrySection): Html {
  const head = columns.map((column) => html`<th scope="col">${column}</th>`)
  const body = rows.map(
    (row) => html`<tr>${row.map((cell) => html`<td>${textOf(cell)}</td>`)}</tr>`,
  )
  return html`<section><h2>${title}</h2><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></section>`
}

function itemOf({ at, action, detail, ...extra }: Decision): Html {
  const notes = Object.entries(extra).map(([name, value]) => `${name}: ${textOf(value)}`)
  const when = String(at).replace(/T([\d:]{8})\.\d+Z$/, ' $1 UTC')
  return html`<li><time datetime="${at}">${when}</time> <b>${action}</b> ${detail} <small>${notes.join(', ')}</small></li>`
}

/** In a template, `false` would show as nothing and an object as `[object Object]`. */
function textOf(value: unknown): string {
  if (value === null || value === undefined) return ''
  if (value instanceof Date) return value.toJSON() ?? ''
  return typeof value === 'object' ? JSON.stringify(value) : String(value)
}
