// biome-ignore-all lint/correctness/noUnusedVariables: the server appends the call of startView
// The `addons` object of a view, and its data-action and data-trans attributes.

const BYTES = '\0bytes'
const waiting = new Map()
const subscribers = new Map()
let count = 0
let words

function toWire(value) {
  return JSON.stringify(value, (_, item) =>
    item instanceof Uint8Array
      ? { [BYTES]: btoa(Array.from(item, (byte) => String.fromCharCode(byte)).join('')) }
      : item,
  )
}

function fromWire(text) {
  return JSON.parse(text, (_, item) =>
    typeof item?.[BYTES] === 'string'
      ? Uint8Array.from(atob(item[BYTES]), (character) => character.charCodeAt(0))
      : item,
  )
}

function ask(request) {
  return new Promise((resolve, reject) => {
    port.postMessage({ type: 'request', id: ++count, wire: toWire(request) })
    waiting.set(count, { resolve, reject })
  })
}

hearers.set('answer', ({ id, wire, error }) => {
  const { resolve, reject } = waiting.get(id)
  waiting.delete(id)
  if (error) reject(Object.assign(new Error(error.message), error))
  else resolve(fromWire(wire))
})

hearers.set('bus', ({ id, topic, seq, wire }) => {
  subscribers.get(id)?.({ topic, seq, data: fromWire(wire).data })
})

function trans(key, params = {}) {
  const name = [key, key.toLowerCase()].find((one) => Object.hasOwn(words.texts, one))
  return (name === undefined ? key : words.texts[name]).replace(/\{(\w+)\}/g, (whole, part) =>
    Object.hasOwn(params, part) ? String(params[part]) : whole,
  )
}

function translate() {
  document.documentElement.lang = words.lang
  for (const element of document.querySelectorAll('[data-trans]'))
    element.textContent = trans(element.dataset.trans)
}

/** Replaces the body, and leaves the keyboard where it was. */
function show(html) {
  const controls = () => [...document.querySelectorAll('a, button, input, select, textarea')]
  const focused = document.activeElement
  const place = controls().indexOf(focused)
  document.body.innerHTML = html
  translate()
  if (place >= 0) {
    const now = controls()
    const name = focused.id || focused.name
    const same = name && now.filter((control) => (control.id || control.name) === name)
    ;(same?.length === 1 ? same[0] : (now[place] ?? now.at(-1)))?.focus()
  }
  dispatchEvent(new Event('addons:render'))
}

async function call(action, args) {
  const { html, result } = await ask({ op: 'call', action, args })
  if (html !== undefined) show(html)
  return result
}

async function fetchRoute(path, init) {
  const request = new Request('http://view/', init)
  const bytes = new Uint8Array(await request.arrayBuffer())
  const { body, ...head } = await ask({
    op: 'fetch',
    path: String(path),
    method: request.method,
    headers: [...request.headers],
    body: bytes.length > 0 ? bytes : undefined,
  })
  return new Response(body, head)
}

function on(pattern, listener) {
  const id = ++count
  subscribers.set(id, listener)
  port.postMessage({ type: 'subscribe', id, pattern })
  return () => {
    subscribers.delete(id)
    port.postMessage({ type: 'unsubscribe', id })
  }
}

function fieldsOf(form, submitter) {
  const data = new FormData(form, submitter)
  return Object.fromEntries(
    [...data.keys()].map((name) => {
      const values = data.getAll(name)
      return [name, values.length > 1 ? values : values[0]]
    }),
  )
}

async function act(element, fields) {
  if (element.ariaBusy === 'true') return
  element.ariaBusy = 'true'
  try {
    const { action, args = '{}', ...data } = element.dataset
    await call(action, { ...data, ...JSON.parse(args), ...fields })
  } catch ({ message }) {
    port.postMessage({ type: 'failure', message })
  } finally {
    element.ariaBusy = null
  }
}

addEventListener('click', (event) => {
  const element = event.target.closest?.('[data-action]')
  if (!element || element.matches('form') || event.defaultPrevented) return
  if (element.form && element.type === 'submit') return
  if (element.matches('a')) event.preventDefault()
  void act(element, element.type === 'checkbox' && { checked: element.checked })
})

addEventListener('submit', (event) => {
  const { target: form, submitter } = event
  const element = [submitter, form].find((one) => one?.dataset.action)
  if (!element || event.defaultPrevented) return
  event.preventDefault()
  void act(element, fieldsOf(form, submitter))
})

// No event tells a page that the focus has gone from one of its frames to another.
addEventListener('focus', () => port.postMessage({ type: 'focus' }))

// A dialog that holds the frame would never hear the key.
addEventListener('keydown', (event) => {
  if (event.key === 'Escape' && !event.defaultPrevented) port.postMessage({ type: 'escape' })
})

function startView(wire) {
  const { props, renders, lang, texts } = fromWire(wire)
  words = { lang, texts }
  addEventListener('DOMContentLoaded', translate)
  hearers.set('texts', async ({ lang, texts, title }) => {
    document.title ||= title
    if (lang === words.lang && JSON.stringify(texts) === JSON.stringify(words.texts)) return
    words = { lang, texts }
    translate()
    if (renders) show((await ask({ op: 'render' })).html)
    dispatchEvent(new Event('addons:language'))
  })
  window.addons = {
    props,
    get lang() {
      return words.lang
    },
    call,
    fetch: fetchRoute,
    trans,
    on,
    emit: async (topic, data) => void (await ask({ op: 'emit', topic, data })),
    send: (name, data) => port.postMessage({ type: 'send', name, data }),
  }
}
