import { html, unsafeHtml } from '@addons/core/view'
import fc from 'fast-check'
import { expect, test } from 'vitest'

test('nests templates and lists, and leaves out what is absent', () => {
  const items = ['a<', 0].map((item) => html`<li>${item}</li>`)
  expect(String(html`<ul>${items}${null}${false}</ul>${unsafeHtml('<hr>')}`)).toBe(
    '<ul><li>a&lt;</li><li>0</li></ul><hr>',
  )
})

test('keeps a value inside its attribute, quoted or not', () => {
  expect(String(html`<a title=${'x y=z'} id=${''} aria-hidden="${false}" ${'open'}>`)).toBe(
    '<a title=x&#32;y&#61;z id="" aria-hidden="false" open>',
  )
  expect(String(html`<a title="1 > ${html`"<b>`}" href=" ${'Java\tScript:go()'}">`)).toBe(
    '<a title="1 > &quot;&lt;b&gt;" href=" about:blank">',
  )
  fc.assert(
    fc.property(fc.string(), (text) => {
      expect(String(html`<a b='${text}' c="${text}" d=${text}>${text}</a>`)).toMatch(
        /^<a b='[^'<>]*' c="[^"<>]*" d=(""|[^\s"'<>]+)>[^<>]*<\/a>$/,
      )
    }),
    { seed: 1 },
  )
})

test('an address that several values make up is no script either', () => {
  expect(String(html`<a href="${'java'}${'script:go()'}">`)).not.toMatch(/"javascript:/)
  expect(String(html`<a href="${'javascript'}://${'host'}/${'%0Ago()'}">`)).not.toMatch(
    /"javascript:/,
  )
  expect(String(html`<a href="${'https'}://${'a.test'}/${'java'}${'script:'}" src="${'b'}">`)).toBe(
    '<a href="https://a.test/javascript:" src="b">',
  )
})

test('refuses a value where it would be code, and only there', () => {
  for (const write of [
    () => html`<script>go('${'x'}')</script>`,
    () => html`<STYLE>${'x'}</STYLE>`,
    () => html`<a onclick="go('${'x'}')">`,
    () => html`<a ${'onclick=go()'}>`,
    () => html`<${'img src=x'}>`,
  ])
    expect(write).toThrow(expect.objectContaining({ code: 'E_VIEW_INVALID' }))
  expect(String(html`<script>a<b</script><!-- <a ' -->1 < ${'2 3'}`)).toMatch(/1 < 2 3$/)
})
