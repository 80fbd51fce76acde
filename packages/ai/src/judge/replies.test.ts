import { sleep } from '@proofrun/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import type { Asker, Reply } from './asker.ts'
import { type Question, Replies } from './replies.ts'

const REPLY: Reply = { answer: {}, inputTokens: 5, outputTokens: 2 }

function question(text: string, more?: Partial<Question>): Question {
  return {
    criteria: [{ id: 'c1', requirement: 'It is so' }],
    evidence: [{ id: 'e1', kind: 'text', text }],
    signal: new AbortController().signal,
    limitMs: 0,
    mask: (message) => message.replace('hunter2', '[secret:key]'),
    onCall() {},
    ...more,
  }
}

function askerOf(ask: Asker['ask']): Asker & { ask: ReturnType<typeof vi.fn<Asker['ask']>> } {
  return { identity: { model: 'test' }, ask: vi.fn(ask) }
}

test('one question is asked once, even by two at a time, and again for other evidence', async () => {
  const [replies, asker] = [new Replies(), askerOf(() => sleep(5).then(() => REPLY))]
  const given = await Promise.all(['a', 'a', 'b'].map((text) => replies.obtain(asker, question(text))))
  expect(given.map(({ inputTokens }) => inputTokens)).toEqual([5, 0, 5])
  expect(asker.ask).toHaveBeenCalledTimes(2)
})

test('a question that got no reply is an error, masked, and may be put again', async () => {
  const [replies, asker] = [new Replies(), askerOf(async () => REPLY)]
  asker.ask.mockRejectedValueOnce(Object.assign(new Error('Bad key hunter2'), { statusCode: 500 }))
  await expect(replies.obtain(asker, question('a'))).rejects.toMatchObject({
    failureClass: 'evaluation_error',
    message: 'The judge gave no answer (HTTP 500): Bad key [secret:key]',
  })
  expect(await replies.obtain(asker, question('a'))).toEqual(REPLY)
})

test('one check being cancelled does not cancel another that waits for the same reply', async () => {
  const [replies, asker] = [new Replies(), askerOf(() => sleep(5).then(() => REPLY))]
  const stop = new AbortController()
  const first = replies.obtain(asker, question('a', { signal: stop.signal }))
  const second = replies.obtain(asker, question('a'))
  stop.abort(new Error('Stopped'))
  await expect(first).rejects.toThrow(/^Stopped$/)
  expect(await second).toEqual(REPLY)
})

test('a judge that ignores its signal still times out, under fake timers', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const asker = askerOf(() => new Promise(() => {}))
  await expect(new Replies().obtain(asker, question('a', { limitMs: 20 }))).rejects.toThrow('within 20 ms')
  expect(asker.ask.mock.calls[0]![0].signal.aborted).toBe(true)
})
