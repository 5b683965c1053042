import assert from 'node:assert/strict'
import type { ModelRequest } from '@addons/core/internal'
import {
  type Answer,
  type ContractCase,
  contractCase,
  type Kit,
  type PlayedTurn,
} from '@addons/core/internal/testkit'
import { SECURITY_RULE } from '../prompts.js'
import { type AgentPlayOptions, offerCommands, playAgent } from './play.js'

/** What suits the agent under test. */
export interface AgentSample {
  /** Answers a request that the contract has no call for. By default, with `Done.` */
  reply?(request: ModelRequest): Answer
}

const INPUT = 'Look up the harbour code.'
const STEPS = 40
const said = ({ requests }: PlayedTurn): string => JSON.stringify(requests)

/** Plays a model that calls `look_up` where it is offered, and has not been answered yet. */
function play(
  kit: Kit,
  { reply = () => 'Done.' }: AgentSample = {},
  options?: AgentPlayOptions,
): Promise<PlayedTurn> {
  const step = (request: ModelRequest): Answer =>
    request.tools.some(({ name }) => name === 'look_up') && request.messages.at(-1)?.role !== 'tool'
      ? { calls: [{ name: 'look_up' }] }
      : reply(request)
  return playAgent(kit, INPUT, Array(STEPS).fill(step), { maxSteps: STEPS, ...options })
}

const agentCase = contractCase<AgentSample | undefined>

/** What every agent must do. */
export const agentContract: ContractCase<AgentSample | undefined>[] = [
  agentCase('puts the message to a model, and answers', async (kit, sample) => {
    const turn = await play(kit, sample)
    assert.ok(said(turn).includes(INPUT), 'No model saw the message')
    assert.ok(turn.text, 'There is no answer')
    assert.equal(turn.reason, 'stop')
  }),
  agentCase('passes on the conversation so far', async (kit, sample) => {
    const history = [
      { role: 'user', content: 'I am in Gdynia.' },
      { role: 'assistant', content: 'Noted.' },
    ] as const
    assert.ok(said(await play(kit, sample, { history })).includes('Gdynia'), 'No model saw it')
  }),
  agentCase("gives each request the app's prompt and the security rule", async (kit, sample) => {
    const { requests } = await play(kit, sample, { system: 'Answer in Polish.' })
    for (const { messages } of requests) {
      for (const text of ['Answer in Polish.', SECURITY_RULE]) {
        const count = (messages[0]?.content ?? '').split(text).length - 1
        assert.equal(count, 1, `A system prompt has "${text.slice(0, 20)}" ${count} times`)
      }
    }
  }),
  agentCase("shows a command's result to a model", async (kit, sample) => {
    await offerCommands(kit, { look_up: { run: () => 'PLGDY' } })
    const turn = await play(kit, sample)
    assert.ok(turn.calls.length === 0 || said(turn).includes('PLGDY'), 'No model saw it')
  }),
  agentCase('runs no destructive command that was refused', async (kit, sample) => {
    let runs = 0
    await offerCommands(kit, { look_up: { effect: 'destructive', run: () => ++runs } })
    await play(kit, sample, { approve: () => false })
    assert.equal(runs, 0, 'It ran')
  }),
  agentCase('keeps nothing of one run for the next', async (kit, sample) => {
    await play(kit, sample, { history: [{ role: 'user', content: 'I am in Gdynia.' }] })
    assert.ok(!said(await play(kit, sample)).includes('Gdynia'), 'An earlier message was sent')
  }),
]
