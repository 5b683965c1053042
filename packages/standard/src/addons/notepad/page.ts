import { resolveText } from '@addons/core'
import { type Html, html } from '@addons/tool'
import { WORDS } from './words.js'

/** The editor. Each edit is sent at once, since a frame gets no time to save when it is closed. */
export function notePage(text: string, lang: string): Html {
  const word = (name: keyof typeof WORDS): string => resolveText(WORDS[name], lang)
  // HTML drops one line break after <textarea>, so the note's own first one needs another before it.
  return html`
    <style>
      body { display: grid; grid-template-rows: 1fr auto; height: 100vh; padding: 0 }
      textarea { padding: 20px; border: 0; border-radius: 0; outline: 0; background: none; font-size: 15px; line-height: 1.6; resize: none }
      p { min-height: 30px; margin: 0; padding: 6px 20px; font-size: 12px }
    </style>
    <textarea aria-label="${word('title')}" placeholder="${word('placeholder')}">${`\n${text}`}</textarea>
    <p role="status" class="muted" data-saved="${word('saved')}" data-failed="${word('failed')}" data-kept="${word('kept')}"></p>
    <script>
      let count = 0
      let unsaved
      async function save(text) {
        const mine = ++count
        unsaved = text
        const { kept, error } = await addons.call('save', { text, count }).catch((error) => ({ error }))
        if (mine !== count) return
        const status = document.querySelector('p')
        const words = status.dataset
        status.className = error || kept ? 'danger' : 'muted'
        if (error) {
          status.textContent = words.failed + ' ' + error.message
          setTimeout(() => mine === count && save(text), 2000)
          return
        }
        unsaved = undefined
        status.textContent = kept ? words.kept + ' ' + kept : words.saved
      }
      addEventListener('input', ({ target }) => save(target.value))
      addEventListener('addons:render', () => {
        if (unsaved !== undefined) save((document.querySelector('textarea').value = unsaved))
      })
    </script>`
}
