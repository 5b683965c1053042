import { type Html, html } from '@addons/tool'
import { SCRIPT } from './script.js'

const STYLE = html`<style>
  body { display: flex; flex-direction: column; gap: 8px; height: 100vh; padding: 8px 12px 0 }
  [hidden] { display: none !important }
  svg { flex: none; width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.7; stroke-linejoin: round; stroke-linecap: round }
  header, nav { display: flex; align-items: center }
  nav { flex: 1; flex-wrap: wrap; min-width: 0; color: var(--muted) }
  header button { display: flex; align-items: center; padding: 4px 8px; border: 0; background: none; overflow-wrap: anywhere }
  header button:hover { background: var(--raised) }
  nav [aria-current] { color: var(--text); font-weight: 600 }
  #list { flex: 1; overflow-y: auto; outline: 0 }
  #rows { position: relative }
  [role=option] { position: absolute; inset-inline: 0; display: flex; align-items: center; gap: 10px; height: 34px; padding: 0 8px; border-radius: var(--radius); cursor: pointer }
  [role=option] span { overflow: hidden; text-overflow: ellipsis; white-space: pre }
  [role=option] svg { color: var(--muted) }
  [role=option] svg[role=img] { color: var(--accent) }
  [role=option]:hover, [aria-selected=true] { background: var(--raised) }
  #list:focus-visible #active { outline: 2px solid var(--accent); outline-offset: -2px }
  #status, #choose { margin: 0; padding: 0 8px; text-align: center; overflow-wrap: anywhere }
  #status:not(:empty) { padding-top: 32px; white-space: pre-line }
  #choose code { user-select: all }
</style>`

/** The page of a tab. `ownFolder` is given while no other has been chosen. */
export function browserPage(ownFolder: string | undefined): Html {
  return html`${STYLE}
    <header>
      <nav id="path"></nav>
      <button id="refresh" class="muted"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5"/></svg></button>
    </header>
    <input id="filter" type="search" autocomplete="off">
    <p id="status" class="muted" role="status"></p>
    <div id="choose" class="muted" hidden>
      <p id="advice"></p><code id="own">${ownFolder}</code>
    </div>
    <div id="list" role="listbox" tabindex="0"><div id="rows" role="none"></div></div>
    <template id="folder"><div role="option"><svg viewBox="0 0 24 24" role="img"><path d="M3 5h6l2.5 3H21v11H3z"/></svg><span></span></div></template>
    <template id="file"><div role="option"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M5 3h9l5 5v13H5zM14 3v5h5"/></svg><span></span></div></template>
    ${SCRIPT}`
}
