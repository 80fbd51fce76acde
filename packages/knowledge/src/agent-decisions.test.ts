import type { Result } from '@proofrun/results'
import { describe, expect, test } from 'vitest'
import { asAgent } from './agent-decisions.ts'
import { decide, type Decision } from './decisions.ts'
import { loadKnowledge } from './store/load.ts'
import { idOf } from './store/record-file.ts'
import { candidate, change, temporaryFolder, write } from './testing/store.ts'
import type { Entry } from './types.ts'
import { showGates } from './views/gates.ts'

const lesson = candidate('The cart is at /cart')
const id = idOf(lesson)
const mark = (record: string): Entry => ({ type: 'mark', record, outcome: 'harmful', reason: undefined })

function learned(): string {
  const root = temporaryFolder()
  change(root, { candidates: [lesson] })
  write(root, 'cards.md', '---\nkind: policy\n---\nPay with the test card.')
  write(root, 'note.md', '---\nkind: fact\n---\nPrices include tax.')
  return root
}

const changesOf = (record: string): Decision[] => [
  { type: 'accept', record },
  { type: 'reject', record, reason: 'in the way' },
  { type: 'forget', record },
  { type: 'mark', record, outcome: 'harmful', result: { runId: 'run-1' } as Result },
]

describe("an agent's decision", () => {
  test('says on its receipt that no person decided, and a person can overrule it', () => {
    const root = learned()
    const { records } = decide(root, { type: 'accept', record: id, reason: 'seen twice', agent: true })
    expect(records).toMatchObject([{ status: 'active' }])
    expect(JSON.stringify(showGates(root, id))).toContain(
      'decided by a coding agent, not a person: seen twice',
    )
    expect(loadKnowledge(root).records.find((each) => each.id === id)!.history).toMatchObject([
      { agent: true },
    ])
    expect(decide(root, { type: 'reject', record: id, reason: 'no' }).records).toMatchObject([
      { status: 'deprecated' },
    ])
  })

  test.for<[string, (root: string) => string]>([
    ['a policy', () => 'cards'],
    ['a written fact', () => 'note'],
    ['an accepted record', (root) => decide(root, { type: 'accept', record: id }).ids[0]!],
    ['a rejected record', (root) => decide(root, { type: 'reject', record: id, reason: 'no' }).ids[0]!],
    ['a marked record', (root) => (change(root, { entries: [mark(id)] }), id)],
    ['a record marked on another run', (root) => (change(root, { run: 'run-0', entries: [mark(id)] }), id)],
  ])("leaves %s of a person's as it is", ([, prepare]) => {
    const root = learned()
    const record = prepare(root)
    const before = loadKnowledge(root)
    for (const decision of changesOf(record))
      expect(() => decide(root, { ...decision, agent: true })).toThrow('so only a person can change it')
    expect(loadKnowledge(root)).toEqual(before)
  })

  test('cannot accept a held record, even after rejecting it', () => {
    const root = learned()
    change(root, { entries: [{ type: 'hold', record: id, reason: 'It paid twice.' }] })
    const accept = () => decide(root, { type: 'accept', record: id, agent: true })
    expect(accept).toThrow(/only a person can accept it.*It paid twice/)
    decide(root, { type: 'reject', record: id, reason: 'no', agent: true })
    expect(accept).toThrow('only a person can accept it')
    expect(decide(root, { type: 'accept', record: id }).records).toMatchObject([{ status: 'active' }])
  })

  test("on a whole run marks only what is not a person's", () => {
    const root = learned()
    const marks = (...ids: string[]): Entry[] => asAgent(root, loadKnowledge(root), ids.map(mark))
    expect(marks('note', id)).toMatchObject([{ record: id, agent: true }])
    expect(() => marks('note')).toThrow('only a person can mark them')
  })
})
