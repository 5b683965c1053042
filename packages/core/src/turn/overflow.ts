import { messageOf } from '../errors.js'

/** What a server said when it refused a request for its length. */
export interface Overflow {
  /** The most tokens that it would have read. */
  window?: number
  /** The tokens that it counted. */
  counted?: number
}

// Waiting cures these, though they speak of tokens and may come with the status 413.
const RATE_LIMIT = /rate.?limit|per (?:min|hour|day)|\bTP[MD]\b|quota|throttl/i

/** Wordings that give the window. */
const NUMBERED = [
  // OpenAI, DeepSeek, OpenRouter, vLLM, xAI, LM Studio, llama-server, Together and SGLang
  /(?:context|prompt|model|input) (?:length|size|window|limit) (?:is |of |\()(?:only )?(\d+)/i,
  // Anthropic
  /\d (?:tokens )?> (\d+)/,
  // Gemini
  /number of tokens allowed \(?(\d+)/i,
  // Mistral
  /(\d+) maximum context length/i,
  // OpenAI's limit on input alone, Copilot and Kimi
  /(?:configured limit of|exceeds the limit of|token limit:) (\d+)/i,
]

const TOO_LONG = [
  /context[ _](?:length|size|window|limit)/i,
  /(?:prompt|input) (?:is )?too long|maximum (?:prompt|model|allowed input) length/i,
  /(?:input|prompt) token(?:s| count).{0,40} exceed|exceeded model token limit/i,
  /reduce the length of the messages/i,
  /(?:^|: )413\b|(?:request|entity|payload|content)[ _]too[ _]large/i,
]

/** The tokens that the request set aside for the answer, which some servers count in. */
const FOR_ANSWER =
  /(\d+) (?:(?:in|for) the (?:completion|output)|output tokens)|\+ (\d+) >|max_\w*tokens' is too large: (\d+)/

/** Reads a refusal from its wording, as providers agree on no code. Undefined if it is of another kind. */
export function readOverflow(error: unknown): Overflow | undefined {
  const said = messageOf(error)
    .slice(0, 2000)
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
  if (RATE_LIMIT.test(said) || !TOO_LONG.some((wording) => wording.test(said))) return undefined
  const whole = Number(NUMBERED.map((wording) => wording.exec(said)?.[1]).find(Boolean))
  if (!whole) return {}
  const forAnswer = Number(FOR_ANSWER.exec(said)?.slice(1).find(Boolean) ?? 0)
  // No conversation is short enough for that, and the server's own words say what to change.
  if (forAnswer >= whole) return undefined
  const counts = [...said.matchAll(/(\d+) tokens/g)].map(([, count]) => Number(count))
  const most = Math.max(...counts)
  return { window: whole - forAnswer, counted: most > whole ? most - forAnswer : undefined }
}
