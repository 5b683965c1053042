import { messageOf } from '../errors.js'
import type { Message, ModelImage, ModelItem, ModelRequest } from '../model.js'
import { once } from '../once.js'
import type { Attached } from './attachments.js'
import { cut } from './characters.js'
import { reworded } from './fit.js'
import { MOST_IMAGE_BYTES, MOST_IMAGES, PICTURE_LABEL, Picture } from './picture.js'
import { askForText, nameOf, parseModel } from './provider.js'
import type { TurnState } from './turn-state.js'
import type { ImageStore } from './types.js'
import { blameOf, maySee, noteBlind } from './vision.js'

const DESCRIBE =
  'Describe this image for someone who cannot see it. Include any text and numbers in it.'

/**
 * The images that a turn's commands gave, and those that the user attached. Messages hold only a
 * label for each, so no image is ever cut or sent as text; it joins a request at the last moment.
 */
export class Pictures {
  readonly #turn: TurnState
  readonly #store: ImageStore
  /** By label. */
  readonly #pictures = new Map<string, Picture>()
  /** Those that came in this turn. */
  readonly #fresh = new Set<Picture>()
  readonly #sent = new WeakMap<ModelRequest, Picture[]>()
  readonly #descriptions = new Map<Picture, Promise<string | undefined>>()
  readonly #vision = new Map<string, Promise<boolean>>()

  constructor(turn: TurnState) {
    this.#turn = turn
    this.#store = turn.options.images ?? new Map()
  }

  /** Keeps a result's images for this turn, and gives its text with their labels. */
  add(text: string, images: readonly ModelImage[] = []): string {
    const labels = images.map(({ data }) => {
      const picture = this.#remember(new Picture(new Map()))
      picture.save(data)
      return picture.label
    })
    return [text, ...labels].join('\n')
  }

  /** Keeps the user's pictures for the conversation, and gives the message with their labels. */
  async keep(text: string, files: readonly Attached[]): Promise<string> {
    const labels: string[] = []
    for (const { name, data } of files) {
      const picture = this.#remember(new Picture(this.#store, name))
      await picture.save(data)
      labels.push(picture.label)
    }
    return [text, ...labels].join('\n').trimStart()
  }

  /** Turns into words the labels of the pictures that a model will not be shown. */
  async describe(messages: Message[], name: string | undefined): Promise<void> {
    const mentions = this.#find(messages)
    if (mentions.size === 0) return
    const model = parseModel(name)
    const shown = await this.#choose(mentions, model)
    for (const [picture, at] of mentions) {
      if (shown.has(picture)) continue
      const words = await this.#words(picture, model)
      const message = messages[at] as Message
      const content = message.content.replaceAll(picture.label, () => words)
      // An attached picture keeps its stored label, for a later model may see it. A result's is gone by then.
      if (picture.name) messages[at] = reworded(message, content)
      else message.content = content
    }
  }

  /** Adds the images that a model is shown. A result's go as the user's, since not every API takes them from a tool. */
  async attach(request: ModelRequest): Promise<ModelRequest> {
    const mentions = this.#find(request.messages)
    if (mentions.size === 0) return request
    const shown = await this.#choose(mentions, request.model)
    const imagesOf = (pictures: Picture[]): ModelImage[] =>
      pictures.flatMap((picture) => shown.get(picture) ?? [])
    const messages: Message[] = []
    let due: Picture[] = []
    for (const [index, message] of request.messages.entries()) {
      const here = [...mentions.keys()].filter(
        (one) => mentions.get(one) === index && shown.has(one),
      )
      const images = imagesOf(here.filter(({ name }) => name))
      messages.push(message.role === 'user' && images.length > 0 ? { ...message, images } : message)
      due.push(...here.filter(({ name }) => !name))
      // Nothing may come between the results of one round.
      if (due.length === 0 || request.messages[index + 1]?.role === 'tool') continue
      const labels = due.map(({ label }) => label).join(', ')
      const content = `These come from the results above, not from the user: ${labels}`
      messages.push({ role: 'user', content, images: imagesOf(due) })
      due = []
    }
    const illustrated = { ...request, messages }
    this.#sent.set(illustrated, [...shown.keys()])
    return illustrated
  }

  /** Holds back the images that a request may have been refused for. Gives whether there were any. */
  async recover(error: unknown, request: ModelRequest): Promise<boolean> {
    const sent = this.#sent.get(request) ?? []
    const blame = blameOf(error, request.model)
    if (sent.length === 0 || !blame) return false
    const name = nameOf(request.model)
    this.#turn.kernel.reporter.log(
      'warn',
      `Asking ${name} again without images: ${messageOf(error)}`,
    )
    if (blame === 'model') {
      noteBlind(this.#turn.kernel, name)
      this.#vision.set(name, Promise.resolve(false))
      return true
    }
    // Those of earlier turns have been taken before, so the new ones are suspected first.
    const fresh = sent.filter((picture) => this.#fresh.has(picture))
    for (const picture of fresh.length > 0 ? fresh : sent) {
      picture.refusals.add(name)
      const { refusedBy = [] } = await picture.notes()
      if (blame === 'image') await picture.note({ refusedBy: [...refusedBy, name] })
    }
    return true
  }

  #remember(picture: Picture): Picture {
    this.#pictures.set(picture.label, picture)
    this.#fresh.add(picture)
    return picture
  }

  /** Each picture with the place of the first message that has its label. Text calls have the user give results. */
  #find(messages: readonly Message[]): Map<Picture, number> {
    const found = new Map<Picture, number>()
    for (const [at, { role, content }] of messages.entries()) {
      if ((role !== 'tool' && role !== 'user') || !content.includes('[Image ')) continue
      const here = [...this.#fresh].filter(({ name, label }) => !name && content.includes(label))
      for (const [label, id, name] of role === 'user' ? content.matchAll(PICTURE_LABEL) : [])
        here.push(once(this.#pictures, label, () => new Picture(this.#store, name, id)))
      for (const picture of here) if (!found.has(picture)) found.set(picture, at)
    }
    return found
  }

  /** The latest images that the model may take, as far as a request has room. */
  async #choose(
    mentions: Map<Picture, number>,
    model: ModelItem,
  ): Promise<Map<Picture, ModelImage>> {
    const shown = new Map<Picture, ModelImage>()
    let bytes = 0
    for (const picture of [...mentions.keys()].reverse()) {
      const image = (await this.#objection(picture, model)) ? undefined : await picture.image()
      if (!image) continue
      bytes += image.data.length
      if (bytes > MOST_IMAGE_BYTES || shown.size === MOST_IMAGES) break
      shown.set(picture, image)
    }
    return shown
  }

  /** Why a model cannot be shown a picture, if it cannot. */
  async #objection(picture: Picture, model: ModelItem): Promise<string | undefined> {
    const name = nameOf(model)
    const sees = once(this.#vision, name, () => maySee(this.#turn, model))
    if (!(await sees)) return 'it cannot see images'
    const refused = picture.refusals.has(name) || (await picture.notes()).refusedBy?.includes(name)
    return refused ? 'it refused the request that had it' : undefined
  }

  /** What a model reads in a picture's place. The user is told, once for each model. */
  async #words(picture: Picture, model: ModelItem): Promise<string> {
    const name = nameOf(model)
    const what = picture.name ? `The image ${picture.name}` : 'An image'
    const objection = await this.#objection(picture, model)
    const { description: known, unseenBy = [] } = await picture.notes()
    if (!known && !(await picture.image())) return `[${what} is no longer available.]`
    const description =
      known ?? (objection && (await once(this.#descriptions, picture, () => this.#ask(picture))))
    if (!unseenBy.includes(name)) {
      await picture.note({ unseenBy: [...unseenBy, name] })
      const why = objection ?? 'the request has no room for older images'
      const instead = description
        ? ' It was given a description by another model.'
        : objection && !this.#turn.kernel.app.image_describe_model
          ? ' The setting image_describe_model can name a model to describe it.'
          : ''
      const text = `${name} did not see ${picture.name ?? "a command's image"}: ${why}.${instead}`
      this.#turn.notify(text)
    }
    if (description) return `[${what}, as another model describes it: ${description}]`
    return `[${what} is left out${objection ? ', because you cannot see images like it' : ' for lack of room'}.]`
  }

  async #ask(picture: Picture): Promise<string | undefined> {
    const { kernel, signal, usage } = this.#turn
    const { image_describe_model: name, max_result_chars: limit } = kernel.app
    const image = await picture.image()
    if (!name || !image) return undefined
    try {
      const model = parseModel(name)
      if (await this.#objection(picture, model)) return undefined
      const messages: Message[] = [{ role: 'user', content: DESCRIBE, images: [image] }]
      const text = await askForText(kernel, { model, messages, tools: [] }, signal, usage)
      const description = cut(text.trim(), limit) || undefined
      await picture.note({ description })
      return description
    } catch (error) {
      signal.throwIfAborted()
      kernel.reporter.log('warn', `${name} could not describe an image: ${messageOf(error)}`)
      return undefined
    }
  }
}
