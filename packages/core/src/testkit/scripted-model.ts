import { START } from '../declaration.js'
import { AddonError } from '../errors.js'
import type { Registration } from '../kernel/types.js'
import { MODEL_POINT, type ModelPart, type ModelRequest } from '../model.js'

/** One answer of the scripted model: text, calls or both. */
export type Answer =
  string | { text?: string; calls?: { name: string; args?: Record<string, unknown> | string }[] }

/** An answer, or a function that makes one from the request. */
export type Step = Answer | ((request: ModelRequest) => Answer)

const ID = 'scripted-model'

/** The model that `ScriptedModel` plays. */
export const SCRIPTED_MODEL = `${ID}/test`

/** A stand-in for a model that gives prepared answers, and keeps what it was asked. */
export class ScriptedModel {
  /** All that it was asked, oldest first. */
  readonly requests: ModelRequest[] = []
  readonly #steps: Step[] = []
  #calls = 0

  /** The add-on that provides it to a kernel. */
  readonly registration: Registration = {
    id: ID,
    name: ID,
    description: '',
    rank: '',
    open: async () => ({
      declaration: {
        eager: false,
        options: [],
        contributions: [{ point: MODEL_POINT.name, data: { name: ID }, handler: MODEL_POINT.name }],
      },
      invoke: (handler, request) =>
        handler === START ? undefined : this.answer(request as ModelRequest),
      stop: async () => {},
    }),
  }

  /** Sets the answers to come. */
  script(steps: readonly Step[]): void {
    this.#steps.splice(0, this.#steps.length, ...steps)
  }

  /** Gives the next answer. */
  async *answer(request: ModelRequest): AsyncGenerator<ModelPart> {
    this.requests.push(structuredClone(request))
    const step = this.#steps.shift()
    if (step === undefined) {
      const hint = 'Add a step. After calls, the model is asked again with their results.'
      const message = 'The model was asked more often than the script allows'
      throw new AddonError('E_TEST_FAILED', message, { hint })
    }
    const answer = typeof step === 'function' ? step(request) : step
    const { text, calls = [] } = typeof answer === 'string' ? { text: answer } : answer
    if (text) yield { type: 'text', text }
    for (const { name, args = {} } of calls) {
      const written = typeof args === 'string' ? args : JSON.stringify(args)
      yield { type: 'tool-call', call: { id: `call_${++this.#calls}`, name, arguments: written } }
    }
    yield { type: 'finish', reason: calls.length > 0 ? 'tool_calls' : 'stop' }
  }
}
