// As many commands as GitHub's API has operations: what a request carries, and a warm search.
import assert from 'node:assert/strict'
import { createHost } from '../../packages/host/dist/index.js'

const COUNT = 1234
const VERBS = 'list get create update delete archive restore'.split(' ')
const OWNERS =
  'account team project invoice ticket calendar channel folder server pipeline customer order device report'.split(
    ' ',
  )
const THINGS =
  'comment label member webhook secret attachment reminder permission revision export rule alert token'.split(
    ' ',
  )

function command(place) {
  const verb = VERBS[place % VERBS.length]
  const owner = OWNERS[Math.floor(place / VERBS.length) % OWNERS.length]
  const thing = THINGS[Math.floor(place / VERBS.length / OWNERS.length)]
  const id = (of) => [`${of}_id`, { type: 'string', description: `The id of the ${of}` }]
  const data = {
    name: `${verb}_${owner}_${thing}`,
    description: `Use this to ${verb} a ${thing} of the given ${owner}. The user must have access to that ${owner}, and the answer has the ${thing} as it is afterwards.`,
    parameters: { type: 'object', properties: Object.fromEntries([id(owner), id(thing)]) },
    effect: 'write',
  }
  return { point: 'command', data, handler: () => ({}) }
}

export default async function ({ scratch, interleave }) {
  const host = await createHost({ home: scratch, env: {} })
  try {
    const contributions = Array.from({ length: COUNT }, (_, place) => command(place))
    await host.attach('service', { contributions })
    const query = 'I would like to delete the old webhook of our team, please'
    assert.equal((await host.findCommands(query))[0].name, 'delete_team_webhook')
    const search = async () => {
      const start = performance.now()
      await host.findCommands(query)
      return performance.now() - start
    }
    const { ours } = await interleave({ ours: search }, 201)
    const size = (commands) => JSON.stringify(commands).length / 1000
    return [
      {
        work: 'A warm search of 1,234 commands',
        peer: 'Its budget',
        ours,
        theirs: 5,
        unit: 'ms',
        goal: 1,
      },
      {
        work: 'The tools of a request, with 1,234 commands',
        peer: 'The whole list',
        ours: size((await host.prepare()).commands),
        theirs: size(host.commands()),
        unit: 'kB',
        goal: 50,
      },
    ]
  } finally {
    await host.close()
  }
}
