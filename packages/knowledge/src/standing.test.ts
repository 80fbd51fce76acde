import fc from 'fast-check'
import { expect, test } from 'vitest'
import { standingOf } from './standing.ts'
import { receipts, V1 } from './testing/store.ts'
import type { Entry, Outcome } from './types.ts'

const record = 'a'
const learned = { run: 'run-0', at: '', build: V1 }
const outcomes = (...all: Outcome[]): Entry[] =>
  all.map((outcome, step) => ({ type: 'outcome', record, outcome, step }))
const logged = (entries: Entry[]) => entries.map((entry) => ({ ...entry, at: '', run: 'run-1', build: V1 }))
const after = (...entries: Entry[]) => standingOf({ kind: 'fact', learned }, logged(entries))
const proven = receipts(record, 'replay', 'canary')

test.each([
  [[], 'candidate'],
  [['replay'], 'candidate'],
  [['canary'], 'candidate'],
  [['replay', 'canary'], 'active'],
  [['person'], 'active'],
])('gates %j make a record %s', (gates, status) => {
  expect(after(...receipts(record, ...gates)).status).toBe(status)
})

test('gate 1 alone gives low trust whatever the outcomes, and a bad outcome never raises trust', () => {
  const some = fc.array(fc.constantFrom<Outcome>('confirmed', 'contradicted', 'helpful', 'harmful'))
  fc.assert(
    fc.property(some, fc.constantFrom<Outcome>('contradicted', 'harmful'), (all, bad) => {
      const { score } = after(...proven, ...outcomes(...all)).trust
      const canary = after(...receipts(record, 'replay'), ...outcomes(...all)).trust
      expect(canary.level).toBe('low')
      expect(canary.score).toBeLessThan(score)
      expect(after(...proven, ...outcomes(...all, bad)).trust.score).toBeLessThanOrEqual(score)
    }),
    { seed: 1 },
  )
})

test('trust comes from outcomes, each counted once, and says what is missing', () => {
  expect(after(...proven).trust).toMatchObject({
    level: 'medium',
    incomplete: ['no outcome has been counted yet'],
  })
  const two = outcomes('helpful', 'confirmed')
  expect(after(...proven, ...two, ...two).trust).toEqual({
    level: 'high',
    score: 0.75,
    counts: { confirmed: 1, contradicted: 0, helpful: 1, harmful: 0 },
  })
  expect(after({ ...two[0], incomplete: 'the run was cut short' }).trust.incomplete).toEqual([
    'the run was cut short',
  ])
})

test('harm holds a record with its reason until a person accepts it', () => {
  const harm: Entry = { type: 'outcome', record, outcome: 'harmful', reason: 'it emptied the cart' }
  expect(after(...proven, harm, ...proven).held?.reason).toContain('it emptied the cart')
  expect(after(...proven, harm, ...receipts(record, 'person')).held).toBeUndefined()
})

test('only a person undoes a rejection', () => {
  const reject: Entry = { type: 'reject', record, reason: 'wrong' }
  expect(after(reject, ...proven, { type: 'relearn', record }).status).toBe('deprecated')
  expect(after(reject, ...receipts(record, 'person')).status).toBe('active')
})

test('no run can hold or supersede a policy', () => {
  const entries: Entry[] = [
    ...outcomes('harmful'),
    { type: 'hold', record, reason: '' },
    { type: 'supersede', record, reason: '' },
  ]
  expect(standingOf({ kind: 'policy' }, logged(entries))).toMatchObject({ status: 'active', held: undefined })
})

test('a harmful mark holds a record however often it helped, until a person says otherwise', () => {
  const mark = (outcome: 'helpful' | 'harmful', agent?: true): Entry => ({
    type: 'mark',
    record,
    outcome,
    agent,
  })
  const marked = [...proven, ...outcomes('helpful', 'helpful'), mark('harmful')]
  expect(after(...marked, ...proven).held?.reason).toContain('marked harmful')
  expect(after(...marked, mark('helpful', true)).held).toBeDefined()
  expect(after(...marked, mark('helpful')).held).toBeUndefined()
  expect(after(...marked, ...receipts(record, 'person')).held).toBeUndefined()
})
