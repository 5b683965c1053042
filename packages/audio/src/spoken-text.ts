import { AddonError } from '@addons/core'
import { decodeHTMLStrict } from 'entities'
import { Lexer, type MarkedToken, type Token } from 'marked'

/** Markdown as it is read aloud: its words, without marks, tags or the addresses behind links. */
export function spokenText(markdown: string): string {
  try {
    return blocks(Lexer.lex(markdown.replace(/^\uFEFF/, '')))
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    throw new AddonError('E_TOO_LARGE', 'The Markdown is nested too deeply to be read', {
      hint: 'Remove its quote and list marks.',
    })
  }
}

function blocks(tokens: Token[]): string {
  const texts = tokens.map((token) => wordsOf(token as MarkedToken).trim())
  return texts.filter(Boolean).join('\n\n')
}

function inline(tokens: Token[]): string {
  return tokens.map((token) => wordsOf(token as MarkedToken)).join('')
}

function wordsOf(token: MarkedToken): string {
  switch (token.type) {
    case 'blockquote':
      return blocks(token.tokens)
    case 'list':
      return token.items
        .map(({ tokens }, index) => {
          const number = token.ordered ? `${Number(token.start) + index}. ` : ''
          return number + blocks(tokens)
        })
        .join('\n\n')
    case 'table':
      return [token.header, ...token.rows]
        .map((cells) => cells.map(({ tokens }) => inline(tokens)).join(', '))
        .join('\n\n')
    case 'code':
    case 'codespan':
      return token.text
    case 'br':
      return '\n'
    case 'html':
      return decodeHTMLStrict(token.text.replace(/<[^<>]*>/g, ' '))
    default:
      if ('tokens' in token && token.tokens) return inline(token.tokens)
      return 'text' in token ? decodeHTMLStrict(token.text) : ''
  }
}
