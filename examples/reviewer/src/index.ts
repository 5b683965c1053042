import { type AgentRun, BaseAgent } from '@addons/agent'

/** Writes a draft, and revises it until a second model finds no fault. */
export default class extends BaseAgent {
  constructor() {
    super()
    this.setOptions({
      __prompt__: 'Answer the request, using commands where they help.',
      critic: {
        label: 'Critic',
        options: {
          model: { type: 'text', use: 'models', label: 'Model' },
          rounds: { type: 'int', value: 1, min: 0, label: 'Most revisions' },
        },
      },
    })
    this.addPreset('thorough', { 'critic.rounds': 3 })
  }

  override async run(run: AgentRun): Promise<string> {
    const history = [...run.history]
    let draft = await run.turn(run.input, { history, quiet: true })
    const rounds = this.getOption<number>(run.preset, 'critic', 'rounds')
    // A round needs at least two requests: one to review, and one to revise.
    for (let round = 0; round < rounds && draft.stepsLeft >= 2; round++) {
      const review = await run.turn(`Request: ${run.input}\n\nDraft: ${draft.text}`, {
        system: this.appendSystemPromptExtra('List the faults of the draft, or say only OK.', run),
        model: this.resolveModelOption(run.preset, 'critic', run.model),
        only: [],
        quiet: true,
      })
      if (/^OK\b/.test(review.text.trim())) break
      history.push(...draft.messages)
      draft = await run.turn(`Answer again, mending this: ${review.text}`, { history, quiet: true })
    }
    return draft.text
  }
}
