import { sleep } from '@proofrun/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { temporaryFolder } from '../../../results/src/testing/folders.ts'
import type { Reply } from './asker.ts'
import { Calls, type Request } from './calls.ts'

const REPLY: Reply = { answer: {}, inputTokens: 5, outputTokens: 2 }

const request = (send: Request['send'], more?: Partial<Request>): Request => ({
  who: 'The judge',
  send,
  signal: new AbortController().signal,
  limitMs: 0,
  mask: (message) => message.replace('hunter2', '[secret:key]'),
  onCall() {},
  ...more,
})

test('workers share one budget and one concurrency', async () => {
  const folder = temporaryFolder()
  const workers = [0, 1].map(() => new Calls(folder, { maxCalls: 5, concurrency: 2 }))
  let [inFlight, most] = [0, 0]
  const send = vi.fn(async () => {
    most = Math.max(most, ++inFlight)
    await sleep(5)
    inFlight--
    return REPLY
  })
  const ended = await Promise.allSettled(
    Array.from({ length: 8 }, (_, n) => workers[n % 2].make(request(send))),
  )
  expect([send.mock.calls.length, most]).toEqual([5, 2])
  expect(ended.filter(({ status }) => status === 'rejected')).toMatchObject(
    Array.from({ length: 3 }, () => ({
      reason: { failureClass: 'evaluation_error', message: expect.stringContaining('budget of 5 calls') },
    })),
  )
})

test("a provider's error gives its status and its message, masked", async () => {
  const refusal = Object.assign(new Error('Bad key hunter2'), { statusCode: 500 })
  const calls = new Calls(temporaryFolder(), { concurrency: 1 })
  await expect(calls.make(request(() => Promise.reject(refusal)))).rejects.toMatchObject({
    failureClass: 'evaluation_error',
    message: 'The judge gave no answer (HTTP 500): Bad key [secret:key]',
  })
  expect(await calls.make(request(async () => REPLY))).toEqual(REPLY)
})

test('a judge that ignores its signal still times out, under fake timers', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const send = vi.fn<Request['send']>(() => new Promise(() => {}))
  const calls = new Calls(temporaryFolder(), { concurrency: 1 })
  await expect(calls.make(request(send, { limitMs: 20 }))).rejects.toThrow('within 20 ms')
  expect(send.mock.calls[0][0].aborted).toBe(true)
})
