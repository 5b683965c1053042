// Shows untrusted HTML. The document's policy lets no script run but this one.

hearers.set('html', ({ html }) => {
  const template = document.createElement('template')
  template.innerHTML = html
  // These can navigate or look up a host, which the policy does not govern.
  for (const element of template.content.querySelectorAll('meta, link, base, iframe, frame'))
    element.remove()
  document.body.replaceChildren(template.content)
})

addEventListener('click', (event) => {
  if (event.target.closest('a, area')) event.preventDefault()
})

new ResizeObserver(() => {
  const { height } = document.documentElement.getBoundingClientRect()
  port.postMessage({ type: 'size', height: Math.ceil(height) })
}).observe(document.documentElement)
