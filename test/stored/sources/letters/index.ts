import { BaseLLM } from '@addons/llm'
import { toLlamaEmbedding, toLlamaLLM } from '@addons/llm/llamaindex'

/** Repeats what it is told, but calls a command if told "Call <name>". */
export default class Letters extends BaseLLM {
  override llama(model) {
    return toLlamaLLM(async function* ({ messages }) {
      const text = messages.at(-1).content
      if (!text.startsWith('Call ')) yield { type: 'text', text: `Re: ${text}` }
      else yield { type: 'tool-call', call: { id: 'call-1', name: text.slice(5), arguments: '{}' } }
    }, model)
  }

  override llamaEmbeddings() {
    const countVowels = (text: string) => [...'aeiou'].map((vowel) => text.split(vowel).length)
    return toLlamaEmbedding(async (texts) => texts.map(countVowels))
  }
}
