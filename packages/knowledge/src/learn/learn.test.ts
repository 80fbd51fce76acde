import { expect, test, vi } from 'vitest'
import { decide } from '../decisions.ts'
import { loadKnowledge } from '../store/load.ts'
import {
  activate,
  all,
  click,
  DONE,
  HEALED,
  learn,
  MISLED,
  payUp,
  planner,
  REFUSED,
  root,
  runOf,
  SMOOTH,
  STUMBLE,
} from '../testing/runs.ts'

test('a dead end and the way back from it are a caution, and no part of the procedure', async () => {
  const detour = [click('Menu', { deadEnd: true }), click('Close', { page: 'menu' })]
  await learn(runOf([{ moves: [...detour, click('Pay'), DONE] }]))
  expect(payUp().text).toBe('1. On /cart, click Pay.')
  expect(all('caution').map(({ text }) => text)).toEqual(['Do not click Menu. It led nowhere.'])
})

test('a round trip that did the work is no dead end', async () => {
  await learn(
    runOf([
      {
        moves: [
          click('Send', { deadEnd: true }),
          click('OK', { page: 'ask' }),
          { ...DONE, screen: '/cart', page: 'cart' },
        ],
      },
    ]),
  )
  expect(payUp().lesson!.advises).toHaveLength(2)
  expect(all('caution')).toEqual([])
})

test('a lesson in other words is not learned again, and a step with no wrong turn costs no call', async () => {
  const ask = vi.fn(planner)
  await learn(runOf([SMOOTH]), { ask })
  await learn(runOf([{ moves: [click('Pay', { target: { text: 'PAY' } }), DONE] }]), { ask })
  expect(loadKnowledge(root).records).toHaveLength(1)
  expect(payUp()).toMatchObject({
    held: { reason: expect.stringMatching(/^No benefit/) },
    trust: { counts: { confirmed: 1 } },
  })
  expect(ask).not.toHaveBeenCalled()

  await learn(runOf([{ moves: STUMBLE }]))
  expect(payUp()).toMatchObject({ held: undefined, passed: ['replay'] })
})

test('a rejected lesson does not come back in other words', async () => {
  await learn(runOf([SMOOTH]))
  decide(root, { type: 'reject', record: payUp().id, reason: 'Only in staging.' })
  await learn(runOf([{ moves: [click('Pay', { target: { text: 'PAY' } }), DONE] }]))
  expect(all('procedure').map(({ status }) => status)).toEqual(['deprecated'])
})

test('a record that the planner ignores, or does not need, is held', async () => {
  await learn(runOf([{ moves: STUMBLE }]), { ask: async () => click('Basket') })
  expect(payUp().held!.reason).toMatch(/^No benefit.*even with it/)
  await learn(runOf([{ moves: STUMBLE }]), { ask: async () => click('Pay') })
  expect(payUp().held!.reason).toMatch(/^No benefit.*well without it/)
})

test('a record that gate 1 found harmful is not cleared by a run without the harmed test', async () => {
  await learn(runOf([{ moves: STUMBLE }, { instruction: 'Go away', moves: [click('Leave'), DONE] }]))
  expect(payUp().held!.reason).toMatch(/^Harmful: in "Go away"/)
  await learn(runOf([{ moves: STUMBLE }]))
  expect(payUp().held!.reason).toMatch(/^Harmful/)
})

test('a failing planner is asked once, and its masked error holds the records until the next run', async () => {
  const ask = vi.fn(() => Promise.reject(new Error('Bad key sk-1')))
  const { obstacle } = await learn(runOf([{ moves: STUMBLE }]), {
    ask,
    mask: (text) => text.replace('sk-1', '•'),
  })
  expect([obstacle, payUp().held!.reason]).toEqual(['Bad key •', 'Not tried: Bad key •'])
  expect(ask).toHaveBeenCalledOnce()
  await learn(runOf([{ moves: STUMBLE }]))
  expect(payUp().passed).toEqual(['replay'])
})

test('the gates keep to their budget', async () => {
  const ask = vi.fn(planner)
  await learn(runOf([{ moves: STUMBLE }]), { ask, maxGateCalls: 2 })
  expect(ask).toHaveBeenCalledTimes(2)
  expect(payUp().held!.reason).toMatch(/^Not tried.*knowledge\.maxGateCalls/)
})

test('a signal ends the gates, keeps the lessons and holds nothing', async () => {
  const stop = new AbortController()
  const ask = vi.fn(() => (stop.abort(), Promise.reject(new Error('Aborted'))))
  await learn(runOf([{ moves: STUMBLE }]), { ask, signal: stop.signal })
  expect(ask).toHaveBeenCalledOnce()
  expect(loadKnowledge(root).records.map(({ history }) => history)).toEqual([[], [], []])
})

test('a canary that the planner did not need stays a canary', async () => {
  await learn(runOf([{ moves: STUMBLE }]))
  await learn(runOf([SMOOTH]), { ask: async () => click('Pay') })
  expect(payUp()).toMatchObject({ status: 'candidate', passed: ['replay'], held: undefined })
})

test.each([
  ['canary', () => learn(runOf([{ moves: STUMBLE }]))],
  ['active record', activate],
])('a harmful %s is held with its reason', async (_name, prepare) => {
  await prepare()
  await learn(runOf([MISLED]))
  expect(payUp().trust.counts.harmful).toBe(1)
  expect(payUp().held!.reason).toMatch(/^Harmful: in "Go away".*click Pay.*Without it.*click Leave/)
})

test('a record is not blamed for a wrong turn that the planner takes without it', async () => {
  await activate()
  await learn(runOf([MISLED]), { ask: async () => click('Pay') })
  expect(payUp()).toMatchObject({ held: undefined, trust: { counts: { harmful: 0 } } })
})

test('a broken app or an interrupted run counts nothing against a record', async () => {
  await activate()
  const { trust } = payUp()
  await learn(
    runOf([
      { ...SMOOTH, failed: true },
      { ...MISLED, failed: true },
    ]),
  )
  await learn(runOf([MISLED], 'interrupted'))
  expect(payUp()).toMatchObject({ trust, held: undefined })
  await learn(runOf([SMOOTH], 'interrupted'))
  expect(payUp().trust.incomplete).toContain('a run that used it was interrupted')
})

test('a canary that a failed test followed is held, with no harm counted', async () => {
  await learn(runOf([{ moves: STUMBLE }]))
  await learn(runOf([{ ...SMOOTH, failed: true }]))
  expect(payUp()).toMatchObject({ held: { gate: 'canary' }, trust: { counts: { harmful: 0 } } })
})

test('a heal supersedes the fact and the procedure that named the old target', async () => {
  await activate()
  const [[fact], procedure] = [all('fact'), payUp()]
  await learn(runOf([HEALED]), { build: 'v2' })
  for (const old of [fact!, procedure]) {
    const now = all(old.kind).find(({ id }) => id === old.id)!
    expect(now).toMatchObject({ status: 'superseded', until: { tag: 'v2' } })
    expect(all(old.kind).find(({ id }) => id === now.supersededBy)!.text).toContain('click Buy')
  }
})

test('a target that still works for another test is not superseded', async () => {
  await activate()
  await learn(runOf([HEALED, SMOOTH]))
  expect(loadKnowledge(root).records.filter(({ status }) => status === 'superseded')).toEqual([])
})

test('a spent step budget is an open question, and an outage is none', async () => {
  await learn(runOf([{ moves: [click('Pay')], error: 'The planner threw: maxSteps is not defined.' }]))
  expect(all('unknown')).toEqual([])
  await learn(runOf([{ moves: [click('Pay')], error: 'It was not done.', outOfSteps: true }]))
  expect(all('unknown')).toMatchObject([
    { status: 'candidate', text: 'The planner ran out of steps on /cart.' },
  ])
  await learn(runOf([SMOOTH]))
  expect(all('unknown')).toMatchObject([{ status: 'superseded', supersededBy: payUp().id }])
})

test.each([
  ['too early', [click('Pay', REFUSED), click('Terms'), click('Pay'), DONE]],
  ['once too often', [click('Pay'), click('Pay', REFUSED), { ...DONE, screen: '/cart' }]],
])('a needed action that was taken %s is no caution, and no harm', async (_name, moves) => {
  await activate()
  await learn(runOf([{ instruction: 'Settle up', moves }]))
  expect(all('caution').map(({ text }) => text)).toEqual([expect.stringContaining('Basket')])
  expect(payUp()).toMatchObject({ held: undefined, trust: { counts: { harmful: 0 } } })
})

test('a caution ends when its action works, unless it is still a wrong turn in that run', async () => {
  await learn(runOf([{ moves: STUMBLE }]))
  const works = { moves: [click('Basket'), click('Pay'), DONE] }
  await learn(runOf([works, { moves: STUMBLE }]), { build: 'v2' })
  await learn(runOf([works], 'interrupted'), { build: 'v2' })
  expect(all('caution')[0]!.until).toBeUndefined()
  await learn(runOf([works]), { build: 'v2' })
  expect(all('caution')).toMatchObject([{ status: 'superseded', until: { tag: 'v2' } }])
})

test('rejected procedures leave room for another', async () => {
  for (const name of ['A', 'B', 'C']) await learn(runOf([{ moves: [click(name), DONE] }]))
  for (const { id } of all('procedure')) decide(root, { type: 'reject', record: id, reason: 'Wrong.' })
  expect((await learn(runOf([SMOOTH]))).learned).toBe(1)
})

test('a heal of a target that is a value supersedes no record of another target', async () => {
  await activate()
  const moves = [click('Add {item}', { source: 'healed', before: click('{item}') }), DONE]
  await learn(runOf([{ instruction: 'Buy {item}', item: 'Fern', moves }]))
  expect(loadKnowledge(root).records.filter(({ status }) => status === 'superseded')).toEqual([])
})
