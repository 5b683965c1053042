import { messageOf } from '../errors.js'
import type { Kernel } from '../kernel/kernel.js'
import type { Message, ModelImage, ModelItem, ModelRequest, Usage } from '../model.js'
import { Answer } from './answer.js'
import { cut } from './characters.js'
import { Parts } from './parts.js'
import { askModel, parseModel } from './provider.js'
import { hasVision } from './vision.js'

// Providers limit the size of a request, and every step sends its images again.
const MOST_IN_REQUEST = 10
const UNSEEN = '[An image is left out, because you cannot see images.]'
const DESCRIBE =
  'Describe this image for someone who cannot see it. Include any text and numbers in it.'

/**
 * The images that a turn's commands gave. Messages hold only a label for each, so no image is ever
 * stored, cut or sent as text; it joins a request at the last moment.
 */
export class Gallery {
  readonly #kernel: Kernel
  readonly #signal: AbortSignal
  readonly #usage: Usage
  readonly #images = new Map<string, ModelImage>()
  readonly #descriptions = new Map<string, Promise<string>>()
  readonly #vision = new Map<string, Promise<boolean>>()

  /** The tokens that descriptions take are added to `usage`. */
  constructor(kernel: Kernel, signal: AbortSignal, usage: Usage) {
    this.#kernel = kernel
    this.#signal = signal
    this.#usage = usage
  }

  /** Keeps a result's images, and gives its text with their labels. */
  add(text: string, images: readonly ModelImage[] = []): string {
    const labels = images.map((image) => {
      const label = `[Image ${crypto.randomUUID().slice(0, 8)}]`
      this.#images.set(label, image)
      return label
    })
    return [text, ...labels].join('\n')
  }

  /** For a model without vision, turns labels into words. It does so in place, so they are stored. */
  async describe(messages: readonly Message[], model: string | undefined): Promise<void> {
    const found = this.#find(messages)
    if (found.length === 0 || (await this.#sees(parseModel(model)))) return
    await Promise.all(
      found.map(async ({ message, label, image }) => {
        const words = await once(this.#descriptions, label, () => this.#words(image))
        message.content = message.content.replace(label, () => words)
      }),
    )
  }

  /** For a model with vision, adds images as the user's, since not every API takes them from a tool. */
  async attach(request: ModelRequest): Promise<ModelRequest> {
    const found = this.#find(request.messages).slice(-MOST_IN_REQUEST)
    if (found.length === 0 || !(await this.#sees(request.model))) return request
    const messages: Message[] = []
    let due: typeof found = []
    for (const [index, message] of request.messages.entries()) {
      messages.push(message)
      due.push(...found.filter((item) => item.message === message))
      // Nothing may come between the results of one round.
      if (due.length === 0 || request.messages[index + 1]?.role === 'tool') continue
      const labels = due.map(({ label }) => label).join(', ')
      const content = `These come from the results above, not from the user: ${labels}`
      messages.push({ role: 'user', content, images: due.map(({ image }) => image) })
      due = []
    }
    return { ...request, messages }
  }

  /** Each image that is mentioned, with its first message. Text calls have the user give results. */
  #find(messages: readonly Message[]): { message: Message; label: string; image: ModelImage }[] {
    return [...this.#images].flatMap(([label, image]) => {
      const message = messages.find(
        ({ role, content }) => (role === 'tool' || role === 'user') && content.includes(label),
      )
      return message ? [{ message, label, image }] : []
    })
  }

  #sees(model: ModelItem): Promise<boolean> {
    const name = `${model.provider}/${model.id}`
    return once(this.#vision, name, () => hasVision(this.#kernel, model, this.#signal))
  }

  async #words(image: ModelImage): Promise<string> {
    const { image_describe_model: name, max_result_chars: limit } = this.#kernel.app
    if (!name) return UNSEEN
    try {
      const messages: Message[] = [{ role: 'user', content: DESCRIBE, images: [image] }]
      const request = { model: parseModel(name), messages, tools: [] }
      const answer = new Answer()
      const unread = new Parts()
      unread.unpace()
      await answer.read(askModel(this.#kernel, request, this.#signal), unread, false)
      answer.countIn(this.#usage)
      const text = cut(answer.text.trim(), limit)
      return text ? `[An image, as another model describes it: ${text}]` : UNSEEN
    } catch (error) {
      this.#signal.throwIfAborted()
      this.#kernel.reporter.log('warn', `${name} could not describe an image: ${messageOf(error)}`)
      return UNSEEN
    }
  }
}

function once<T>(made: Map<string, T>, key: string, make: () => T): T {
  const value = made.get(key) ?? make()
  made.set(key, value)
  return value
}
