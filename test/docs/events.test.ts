import { join } from 'node:path'
import ts from 'typescript'
import { describe, expect, test } from 'vitest'
import { Event } from '../../packages/core/src/index.js'
import { root } from '../support/files.js'
import { inSource, namesIn, rowsUnder } from './support/pages.js'
import { runSession, speechPlugins } from './support/session.js'

const rows = rowsUnder('docs/events.md', 'All events').map(([event, payload, mutable, sender]) => ({
  constant: namesIn(event)[0],
  name: Event[namesIn(event)[0]],
  payload: namesIn(payload),
  mutable: namesIn(mutable),
  sender,
}))
const sent = rows.filter(({ sender }) => sender !== 'reserved' && sender !== 'app')
const baseline = await runSession()

const NEW = 'changed'
const system = (turn) => turn.requests[0].messages[0].content === NEW
const input = (turn) => turn.requests[0].messages[1].content === NEW
const output = (turn) => turn.text === NEW && turn.messages.at(-1).content === NEW
const refused = (turn) => turn.reason === 'refused' && turn.requests.length === 0
const otherModel = (turn) => turn.requests[0].model.id === NEW

/** How a turn shows that a field was changed: by `EVENT field`, or by the field for any event. */
const EFFECTS = {
  stop: refused,
  'ctx.input': input,
  'ctx.output': output,
  model: otherModel,
  context: otherModel,
  prompt: system,
  cmd: (turn) => turn.requests[0].tools[0].description === NEW,
  commands: (turn) => turn.calls[0].result === NEW,
  html: (turn) => turn.parts.some((part) => part.html === NEW),
  'UI_ATTACHMENTS value': (turn) => !turn.attachments,
  'AGENT_PROMPT value': (turn) => turn.agentInput === NEW,
  'USER_SEND value': input,
  'INPUT_BEFORE value': input,
  'INPUT_ACCEPT value': input,
  'MODE_BEFORE value': (turn) => turn.mode === NEW,
  'USER_NAME value': (turn) => turn.requests[0].messages[1].name === NEW,
  'AI_NAME value': (turn) => turn.messages.at(-1).name === NEW,
  'PRE_PROMPT value': system,
  'SYSTEM_PROMPT value': system,
  'POST_PROMPT value': system,
  'POST_PROMPT_ASYNC value': system,
  'POST_PROMPT_END value': system,
}

/** Gives a field another value of its own type. */
function change({ data, ctx }, field: string) {
  if (field.startsWith('ctx.')) ctx[field.slice('ctx.'.length)] = NEW
  else if (field === 'model') data.model = { ...data.model, id: NEW }
  else if (field === 'context') data.context.model.id = NEW
  else if (field === 'cmd') data.cmd[0].instruction = NEW
  else if (field === 'commands') data.commands[0].params.text = NEW
  else if (field === 'extra') data.extra = { [NEW]: true }
  else data[field] = typeof data[field] === 'boolean' ? !data[field] : NEW
}

async function seenAfterChanging(name: string, field: string) {
  return (await runSession((event) => event.name === name && change(event, field))).seen
}

function typedPayloads() {
  const file = join(root, 'packages/core/src/events/payloads.ts')
  const program = ts.createProgram([file], { lib: ['lib.es5.d.ts'], types: [] })
  const checker = program.getTypeChecker()
  const [data] = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(file)),
  )
  const fieldsOf = (event) => checker.getTypeOfSymbol(event).getProperties()
  return Object.fromEntries(
    checker
      .getDeclaredTypeOfSymbol(data)
      .getProperties()
      .map((event) => [event.name, new Set(fieldsOf(event).map(({ name }) => name))]),
  )
}

test('the table has each of the 46 events once', () => {
  expect(rows).toHaveLength(46)
  expect(rows.map(({ constant }) => constant).sort()).toEqual(Object.keys(Event).sort())
})

test('each payload is the one in the types', () => {
  const documented = Object.fromEntries(rows.map(({ name, payload }) => [name, new Set(payload)]))
  expect(documented).toEqual(typedPayloads())
})

test('no reserved event fires, or is named in the source', () => {
  // Comparing a name with one neither sends nor hears it.
  const named = inSource(/(?<!=== )\bEvent\.([A-Z_]+)\b/g)
  for (const { constant, name, mutable } of rows.filter((row) => row.sender === 'reserved')) {
    expect(named).not.toContain(constant)
    expect(baseline.heard.map((event) => event.name)).not.toContain(name)
    expect(mutable).toEqual([])
  }
})

test('the events for apps to send are those that the speech plugins listen to', () => {
  const served = speechPlugins.flatMap(({ declaration }) => declaration.contributions)
  const forApps = rows.filter(({ sender }) => sender === 'app')
  expect(forApps.map(({ name }) => name).sort()).toEqual(served.map(({ data }) => data.name).sort())
})

describe.each(sent)('$constant', ({ constant, name, payload, mutable, sender }) => {
  test(`is sent by ${sender}, with no field that is not listed`, () => {
    const heard = baseline.heard.filter((event) => event.name === name)
    const steps = new Set(heard.map(({ step }) => step))
    // `host.chat` runs a turn, and a turn makes calls.
    if (steps.has('turn')) steps.delete('host.chat')
    expect([...steps]).toEqual(sender.replaceAll('`', '').replace('any call', 'turn').split(', '))
    expect(payload).toEqual(expect.arrayContaining(heard.flatMap(({ fields }) => fields)))
  })

  test.each(mutable)('a change of %s takes effect', async (field) => {
    const shows = EFFECTS[`${constant} ${field}`] ?? EFFECTS[field]
    const turn = constant.endsWith('INLINE') ? 'inline' : 'normal'
    const seen = await seenAfterChanging(name, field)
    expect(seen.logs).toEqual([])
    expect([shows(baseline.seen[turn]), shows(seen[turn])]).toEqual([false, true])
  })

  test.each(payload.filter((field) => !mutable.includes(field)))(
    'a change of %s has no effect',
    async (field) => {
      expect(await seenAfterChanging(name, field)).toEqual(baseline.seen)
    },
  )
})
