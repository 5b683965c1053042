// biome-ignore-all lint/correctness/noUnusedVariables: the script that follows this one uses them
// What every frame does: it connects to the page, takes its theme, and hands it links.

// A channel belongs to one document, and holds messages until the other end listens.
const { port1: port, port2 } = new MessageChannel()
const hearers = new Map()
port.onmessage = ({ data }) => hearers.get(data.type)?.(data)
parent.postMessage('addons:connect', '*', [port2])

const theme = new CSSStyleSheet()
document.adoptedStyleSheets = [theme]
hearers.set('theme', ({ variables, brightness }) => {
  theme.replaceSync(`@layer addons { :root { color-scheme: ${brightness} } }`)
  const { style } = theme.cssRules[0].cssRules[0]
  for (const [name, value] of Object.entries(variables)) style.setProperty(name, value)
  document.documentElement.dataset.brightness = brightness
  dispatchEvent(new Event('addons:theme'))
  port.postMessage({ type: 'themed' })
})

addEventListener('click', (event) => {
  const link = event.target.closest?.('a[href]')
  if (!link || event.defaultPrevented) return
  if (!/^(https?:|mailto:)/i.test(link.getAttribute('href'))) return
  event.preventDefault()
  port.postMessage({ type: 'link', url: link.href })
})
