import {
  type AgentRun,
  type AgentSchema,
  BaseAgent,
  dialogueOf,
  type InnerTurnOptions,
} from '@addons/agent'
import { OPTIONS } from './options.js'
import { readPlan } from './plan.js'

/** Makes a plan, gives each step to a worker, and answers from their reports. */
export class Planner extends BaseAgent {
  override getOptions(): AgentSchema {
    return OPTIONS
  }

  override async run(run: AgentRun): Promise<void> {
    const most = this.getOption<number>(run.preset, 'planner', 'max_tasks')
    const perTask = this.getOption<number>(run.preset, 'worker', 'max_steps')
    const request = `Request: ${run.input}`
    const plan = await run.turn(
      `${request}\n\nReply with a numbered list of at most ${most} steps.`,
      {
        ...this.#role(run, 'planner'),
        only: [],
      },
    )
    const listed = readPlan(plan.text)
    const tasks = listed.length > 0 ? listed : [run.input]
    const brief = [request]
    let { stepsLeft } = plan
    for (const [index, task] of tasks.entries()) {
      // One request is kept for the answer.
      const maxSteps = Math.min(perTask, stepsLeft - 1)
      let report = 'Not done: the limit of steps was reached.'
      if (index < most && maxSteps > 0) {
        const input = [...brief, `Your step: ${task}`].join('\n\n')
        const work = await run.turn(input, { ...this.#role(run, 'worker'), maxSteps })
        stepsLeft = work.stepsLeft
        const results = work.messages.filter(({ role }) => role === 'tool')
        const unfinished = [
          'Not finished. Its calls gave:',
          ...results.map(({ content }) => content),
        ]
        report = work.reason === 'max-steps' ? unfinished.join('\n') : work.text
      }
      brief.push(`Step ${index + 1}: ${task}\nReport: ${report}`)
    }
    await run.turn(brief.join('\n\n'), { history: dialogueOf(run.history), only: [] })
  }

  #role(run: AgentRun, section: string): InnerTurnOptions {
    return {
      system: this.appendSystemPromptExtra(this.getOption(run.preset, section, 'prompt'), run),
      model: this.resolveModelOption(run.preset, section, run.model),
      history: dialogueOf(run.history),
      quiet: true,
    }
  }
}
