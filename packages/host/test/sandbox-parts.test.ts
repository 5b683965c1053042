import { PassThrough } from 'node:stream'
import { setImmediate as turn } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { BackOff } from '../src/sandbox/back-off.js'
import { frame, readFrames } from '../src/sandbox/channel.js'

test.each([1, 3, 7, 1000])('messages arrive whole in chunks of %i bytes', async (size) => {
  const sent = [{ text: 'żółć', bytes: new Uint8Array([1, 2]) }, new Map([['a', 1]]), undefined]
  const bytes = Buffer.concat([...sent, 'too long'.repeat(20), 'unread'].map(frame))
  const [stream, got, refuse] = [new PassThrough(), [], vi.fn()]
  readFrames(stream, 100, (message) => got.push(message), refuse)
  for (let at = 0; at < bytes.length; at += size) stream.write(bytes.subarray(at, at + size))
  await turn()
  expect(got).toEqual(sent)
  expect(refuse).toHaveBeenCalledOnce()
})

test('each further crash doubles the pause up to five seconds, until a minute has none', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0)
  onTestFinished(() => now.mockRestore())
  const backOff = new BackOff()
  const crash = () => {
    backOff.countCrash()
    return backOff.pauseMs
  }
  expect(Array.from({ length: 8 }, crash)).toEqual([0, 100, 200, 400, 800, 1600, 3200, 5000])
  now.mockReturnValue(4000)
  expect(backOff.pauseMs).toBe(1000)
  now.mockReturnValue(61_000)
  expect([crash(), crash()]).toEqual([0, 100])
})
