import assert from 'node:assert/strict'
import { test } from 'node:test'
import { agentContract, checkContract, testAgent } from '@addons/agent/testkit'
import Agent from '../src/index.js'

test('keeps the contract of agents', () => checkContract(agentContract, () => testAgent(Agent), {}))

test('revises its draft until the critic is content', async (t) => {
  const kit = await testAgent(Agent, { commands: { weather: { run: () => '4 °C' } } })
  t.after(() => kit.close())
  const steps = [{ calls: [{ name: 'weather' }] }, 'Cold.', 'Give the figure.', 'It is 4 °C.', 'OK']
  const turn = await kit.run('How warm is it?', steps, { preset: 'thorough' })
  assert.equal(turn.text, 'It is 4 °C.')
  assert.equal(turn.calls[0]?.result, '4 °C')
  assert.equal(turn.requests.length, 5)
})
