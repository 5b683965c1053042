import { type Html, html } from '@addons/tool'

/** The editor. Each edit is sent at once, since a frame gets no time to save when it is closed. */
export function notePage(text: string, trans: (key: string) => string): Html {
  // HTML drops one line break after <textarea>, so the note's own first one needs another before it.
  return html`
    <style>
      body { display: grid; grid-template-rows: 1fr auto; height: 100vh; padding: 0 }
      textarea { padding: 20px; border: 0; border-radius: 0; outline: 0; background: none; font-size: 15px; line-height: 1.6; resize: none }
      p { min-height: 30px; margin: 0; padding: 6px 20px; font-size: 12px }
    </style>
    <textarea aria-label="${trans('notepad.title')}" placeholder="${trans('notepad.placeholder')}">${`\n${text}`}</textarea>
    <p role="status" class="muted" data-saved="${trans('notepad.saved')}" data-failed="${trans('notepad.failed')}" data-kept="${trans('notepad.kept')}"></p>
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
