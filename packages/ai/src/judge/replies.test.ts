import { sleep } from '@proofrun/core'
import { expect, test, vi } from 'vitest'
import { temporaryFolder } from '../../../results/src/testing/folders.ts'
import type { JudgeRequest } from '../types.ts'
import type { Reply } from './asker.ts'
import { Replies } from './replies.ts'

const REPLY: Reply = { answer: {}, inputTokens: 5, outputTokens: 2 }

const question = (text: string): JudgeRequest => ({
  criteria: [{ id: 'c1', requirement: 'It is so' }],
  evidence: [{ id: 'e1', kind: 'text', text }],
  signal: new AbortController().signal,
})

test('one question is asked once, even by two workers at a time, and again for other evidence', async () => {
  const [folder, ask] = [temporaryFolder(), vi.fn(() => sleep(5).then(() => REPLY))]
  const given = await Promise.all(
    ['a', 'a', 'b'].map((text) => new Replies(folder).obtain(question(text), ask)),
  )
  expect(given.map(({ inputTokens }) => inputTokens)).toEqual([5, 0, 5])
  expect(ask).toHaveBeenCalledTimes(2)
})

test('a question that got no reply is put again by one who waited for it', async () => {
  const replies = new Replies(temporaryFolder())
  const first = replies.obtain(question('a'), () => Promise.reject(new Error('Stopped')))
  const second = replies.obtain(question('a'), async () => REPLY)
  await expect(first).rejects.toThrow(/^Stopped$/)
  expect(await second).toEqual(REPLY)
})

test('an answer that is no JSON is a flaw, and final', async () => {
  const replies = new Replies(temporaryFolder())
  for (const answer of [1n, {}]) {
    const reply = await replies.obtain(question('a'), async () => ({ ...REPLY, answer }))
    expect(reply.flaw).toBe('it is not JSON.')
  }
})
