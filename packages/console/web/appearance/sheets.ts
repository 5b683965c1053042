import type { Theme } from '../../src/themes/theme.js'

/** What `chat.css` applies within. */
const CHAT = '.chat'
const QT_WIDGET = /(^|[\s,}.])Q[A-Z][a-z]/
const WHOLE_PAGE = /(?<=^|, )(?::root|html|body)(?: (?:> )?body)?(?![\w-])/g
// An escape could spell any of these, and a view is given the variables as they are written.
const LOADS = /url\(\s*(?!["']?(?:data:|#))|(?:image-set|image|src)\(|\\/i

/** A sheet for each layer, so that a slip in one spoils no other. Such sheets ignore `@import`. */
export function sheetsFor({ variables, app, chat }: Theme): CSSStyleSheet[] {
  const palette = Object.entries(variables).map(([name, value]) => `${name}: ${value};`)
  return [parse(`:root { ${palette.join(' ')} }`), ...app.map(forApp), ...chat.map(forChat)]
}

function forApp(css: string): CSSStyleSheet {
  const sheet = parse(css)
  if (!QT_WIDGET.test(css)) return sheet
  // Qt's selectors match nothing here, but for `*`, which there means every widget.
  for (const rule of styleRules(sheet)) if (rule.selectorText === '*') rule.style.cssText = ''
  return sheet
}

function forChat(css: string): CSSStyleSheet {
  const sheet = parse(css)
  for (const rule of styleRules(sheet))
    rule.selectorText = rule.selectorText.replace(WHOLE_PAGE, ':scope')
  const rules = [...sheet.cssRules].map(({ cssText }) => cssText)
  return parse(`@scope (${CHAT}) { ${rules.join('\n')} }`)
}

/** The page's policy refuses remote files too. Dropping them here keeps them from views as well. */
function parse(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(css)
  for (const { style } of styleRules(sheet)) {
    for (const name of [...style]) {
      if (name !== 'content' && LOADS.test(style.getPropertyValue(name))) style.removeProperty(name)
    }
  }
  return sheet
}

function* styleRules({ cssRules }: { cssRules: CSSRuleList }): Generator<CSSStyleRule> {
  for (const rule of cssRules) {
    if (rule instanceof CSSStyleRule) yield rule
    if ('cssRules' in rule) yield* styleRules(rule as CSSGroupingRule)
  }
}
