import { html } from '@addons/tool'

/** The texts that the script asks for. */
export const WORDS = [
  'title',
  'path',
  'filter',
  'refresh',
  'folder',
  'empty',
  'unmatched',
  'choose',
  'many',
]

/** What runs in a tab's frame. Only the rows in view are in the document, so a folder's size costs little. */
export const SCRIPT = html`<script type="module">
  const ROW = 34
  const part = (id) => document.getElementById(id)
  const [list, filter] = [part('list'), part('filter')]
  const searchable = (text) => text.normalize().toLowerCase()
  let words = await addons.call('words')
  let trail = []
  let listing = { folders: [], files: [] }
  let entries = []
  let active = 0
  let previewed
  let latest = 0

  const pathOf = ({ name }) => [...trail, name].join('/')

  async function enter(next, cameFrom) {
    const turn = ++latest
    const answer = await addons.call('list', { path: next.join('/') }).catch((error) => ({ folders: [], files: [], error }))
    if (turn !== latest) return
    if (next !== trail) filter.value = ''
    trail = next
    listing = answer
    drawWords()
    drawList(cameFrom)
  }

  function drawWords() {
    part('path').ariaLabel = words.path
    part('refresh').ariaLabel = part('refresh').title = words.refresh
    part('folder').content.querySelector('svg').ariaLabel = words.folder
    filter.ariaLabel = filter.placeholder = words.filter
    part('advice').textContent = words.choose
    list.ariaLabel = words.title
    const steps = [words.title, ...trail].flatMap((name, depth) => {
      const button = Object.assign(document.createElement('button'), { textContent: name })
      if (depth === trail.length) button.ariaCurrent = 'location'
      button.onclick = () => enter(trail.slice(0, depth), trail[depth]).then(() => list.focus())
      return ['/', button]
    })
    part('path').replaceChildren(...steps.slice(1))
  }

  function drawList(activeName) {
    const { folders, files, cut, error } = listing
    const wanted = searchable(filter.value)
    const matching = (names, kind) => names.filter((name) => searchable(name).includes(wanted)).map((name) => ({ name, kind }))
    entries = [...matching(folders, 'folder'), ...matching(files, 'file')]
    const isEmpty = folders.length + files.length === 0
    const status = isEmpty ? 'empty' : entries.length === 0 ? 'unmatched' : cut && 'many'
    part('status').textContent = error ? error.message + '\\n' + (error.hint ?? '') : status ? words[status] : ''
    part('choose').hidden = !isEmpty || trail.length > 0 || !part('own').textContent
    part('rows').style.height = entries.length * ROW + 'px'
    move(entries.findIndex(({ name }) => name === activeName))
  }

  function drawRows() {
    const first = Math.max(0, Math.floor(list.scrollTop / ROW) - 10)
    const inView = entries.slice(first, first + Math.ceil(innerHeight / ROW) + 20)
    part('rows').replaceChildren(...inView.map((entry, offset) => {
      const index = first + offset
      const row = part(entry.kind).content.firstElementChild.cloneNode(true)
      row.lastChild.textContent = row.title = entry.name
      row.style.top = index * ROW + 'px'
      if (index === active) row.id = 'active'
      row.onclick = () => open(index)
      return Object.assign(row, { ariaSelected: pathOf(entry) === previewed, ariaPosInSet: index + 1, ariaSetSize: entries.length })
    }))
    if (part('active')) list.setAttribute('aria-activedescendant', 'active')
    else list.removeAttribute('aria-activedescendant')
  }

  function move(index) {
    active = Math.max(0, Math.min(index, entries.length - 1))
    list.scrollTop = Math.min(active * ROW, Math.max(list.scrollTop, (active + 1) * ROW - list.clientHeight))
    drawRows()
  }

  function open(index) {
    const entry = entries[index]
    if (!entry) return
    if (entry.kind === 'folder') return enter([...trail, entry.name])
    previewed = pathOf(entry)
    addons.send('preview', { path: previewed })
    move(index)
  }

  list.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const page = Math.floor(list.clientHeight / ROW)
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity }[event.key]
    if (step !== undefined) move(active + step)
    else if (event.key === 'Enter' || event.key === ' ') open(active)
    else if (event.key === 'Backspace') enter(trail.slice(0, -1), trail.at(-1))
    else if (event.key === 'Escape') addons.send('preview', {})
    else return void (event.key.length === 1 && filter.focus())
    event.preventDefault()
  }
  filter.onkeydown = ({ key, isComposing }) => {
    if (isComposing || (key !== 'ArrowDown' && key !== 'Enter')) return
    list.focus()
    if (key === 'Enter') open(active)
  }
  filter.oninput = () => drawList()
  list.onscroll = window.onresize = drawRows
  part('refresh').onclick = () => enter(trail, entries[active]?.name)
  addEventListener('addons:language', async () => {
    words = await addons.call('words')
    drawWords()
    drawList(entries[active]?.name)
  })
  enter([])
</script>`
