/** What a `{{ }}` stands for. With neither field, it looks like a reference and is not one. */
export interface Reference {
  text: string
  input?: string
  step?: string
}

const PLACEHOLDER = /\{\{\s*(?:inputs?|steps?)\.[^{}]*\}\}/gi
const FORM = /^\{\{\s*(?:inputs\.([^\s.]+)|steps\.([^\s.]+)\.output)\s*\}\}$/

function referenceOf(text: string): Reference {
  const [, input, step] = FORM.exec(text) ?? []
  return { text, input, step }
}

export function referencesIn(template: string): Reference[] {
  return [...new Set(template.match(PLACEHOLDER))].map(referenceOf)
}

/** Fills a template in one pass, so that nothing in a value is read as a reference. */
export function fill(template: string, lookUp: (reference: Reference) => unknown): string {
  return template.replace(PLACEHOLDER, (text) => {
    const value = lookUp(referenceOf(text)) ?? ''
    return typeof value === 'string' ? value : JSON.stringify(value)
  })
}
