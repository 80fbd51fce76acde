import { expect, test, vi } from 'vitest'
import { decide } from '../decisions.ts'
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
import { change, write } from '../testing/store.ts'
import { showGates } from '../views/gates.ts'
import { listRecords } from '../views/records.ts'
import type { AskAgain } from './learn.ts'
import { damageLines } from './summary.ts'

const saying =
  (action: string): AskAgain =>
  async () => ({ action, sentence: action })
const byId = (id: string) => all('procedure').find((record) => record.id === id)!
const BUY = { instruction: 'Buy {item}', item: 'Fern' }

test('a canary that helps one test and fails another is held', async () => {
  await learn(runOf([{ moves: STUMBLE }]))
  await learn(runOf([SMOOTH, { ...SMOOTH, instruction: 'Go away', failed: true }]))
  expect(payUp()).toMatchObject({
    status: 'candidate',
    held: { reason: expect.stringMatching(/^Inconclusive: in "Go away"/) },
  })
})

test('gate 1 holds a record that makes the planner choose another item than the value', async () => {
  const ask: AskAgain = async (asked, brief) =>
    asked.instruction === 'Buy Fern' ? click(brief ? 'Trowel' : 'Fern') : planner(asked, brief)
  await learn(runOf([{ moves: STUMBLE }, { ...BUY, moves: [click('{item}'), DONE] }]), { ask })
  expect(payUp().held?.reason).toMatch(/^Harmful: in "Buy {item}".*Trowel with it/)
})

test('a record that makes the planner choose the value passes both gates', async () => {
  const ask: AskAgain = async (_asked, brief) => click(brief ? 'Fern' : 'Trowel')
  await learn(runOf([{ ...BUY, moves: [click('Trowel', REFUSED), click('{item}'), DONE] }]), { ask })
  await learn(runOf([{ ...BUY, moves: [click('{item}'), DONE] }]), { ask })
  expect(all('procedure')).toMatchObject([{ passed: ['replay', 'canary'] }])
})

test.each(['none', 'wait', 'look_up'])('the answer "%s" proves neither help nor harm', async (action) => {
  const ask = saying(action)
  await learn(runOf([{ moves: STUMBLE }]), { ask: (asked, brief) => (brief ? planner : ask)(asked, brief) })
  expect(payUp().passed).toEqual([])
  await learn(runOf([{ moves: STUMBLE }]))
  await learn(runOf([SMOOTH]), { ask })
  await learn(runOf([MISLED]), { ask })
  expect(payUp()).toMatchObject({ passed: ['replay'], held: undefined, trust: { counts: { harmful: 0 } } })
})

test('an unusable answer at another decision leaves gate 1 to be tried again', async () => {
  const ask: AskAgain = (asked, brief) =>
    (asked.instruction === 'Go away' && brief ? saying('none') : planner)(asked, brief)
  await learn(runOf([{ moves: STUMBLE }, { instruction: 'Go away', moves: [click('Leave'), DONE] }]), { ask })
  expect(payUp().held?.reason).toMatch(/^Not tried/)
})

test('a record that does not fit the brief is held for that, at no call', async () => {
  const ask = vi.fn(planner)
  await learn(runOf([{ moves: STUMBLE }]), { ask, tokenBudget: 1 })
  expect(payUp().held!.reason).toMatch(/^No benefit.*cut from the brief/)
  expect(ask).not.toHaveBeenCalled()
})

test('a run on an earlier build judges a superseded record that it was served', async () => {
  await activate()
  const { id } = payUp()
  await learn(runOf([HEALED]), { build: 'v2' })
  await learn(runOf([MISLED], 'passed', 'v1'))
  expect(byId(id)).toMatchObject({
    status: 'superseded',
    until: { tag: 'v2' },
    held: { reason: expect.stringMatching(/^Harmful/) },
  })
  const unresolved = (build?: string) =>
    listRecords(root, { unresolved: true, build }).records.map((each) => each.id)
  expect(unresolved('v1')).toContain(id)
  expect(unresolved()).not.toContain(id)
})

test('harm from before a record was learned again does not keep it from gate 1', async () => {
  await learn(runOf([{ moves: STUMBLE }]))
  const { id } = payUp()
  await learn(runOf([MISLED]))
  await learn(runOf([HEALED]), { build: 'v2' })
  const ask: AskAgain = async (asked, brief) =>
    asked.instruction === 'Pay up' ? planner(asked, brief) : click('Leave')
  await learn(runOf([{ moves: STUMBLE }]), { build: 'v3', ask })
  expect(byId(id)).toMatchObject({ from: { tag: 'v3' }, passed: ['replay'], held: undefined })
})

test('gate 1 leaves a record that is marked harmful alone', async () => {
  await activate()
  change(root, { entries: [{ type: 'mark', record: payUp().id, outcome: 'harmful' }] })
  const { entries } = await learn(runOf([{ moves: STUMBLE }]))
  expect(entries.filter(({ record, type }) => record === payUp().id && type !== 'outcome')).toEqual([])
  expect(payUp().held?.reason).toMatch(/marked harmful/)
})

test('while a journal file is damaged, what it rejected is not served and no gate is tried', async () => {
  await activate()
  const { files } = decide(root, { type: 'reject', record: payUp().id, reason: 'Wrong.' })
  write(root, files[0]!.replace('proofrun-knowledge/', ''), '{')
  const run = runOf([{ moves: STUMBLE }])
  expect(JSON.stringify(run.result)).not.toContain('"served":true')
  const ask = vi.fn(planner)
  const { damaged } = await learn(run, { ask })
  expect(ask).not.toHaveBeenCalled()
  expect(damageLines(damaged).join()).toContain('only policies are served')
})

test('an open question waits for no gate but a person', async () => {
  await learn(runOf([{ moves: [click('Pay')], error: 'It was not done.', outOfSteps: true }]))
  expect(showGates(root).records[0]!.gates.map(({ state }) => state)).toEqual([
    'not_tried',
    'not_tried',
    'waiting',
  ])
})
