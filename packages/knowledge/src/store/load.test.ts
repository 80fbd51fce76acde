import { readFileSync } from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  activate,
  candidate,
  change,
  receipts,
  temporaryFolder,
  V1,
  V2,
  V3,
  write,
} from '../testing/store.ts'
import { foldStored, loadKnowledge } from './load.ts'
import { readStored } from './read.ts'
import { formatRecord, idOf, parseRecord, withStatus } from './record-file.ts'

const POLICY =
  '---\nkind: policy\nproduct: shop\n---\n# No real cards\n\nPay with the test card.\nNever save it.\n'

test('a record needs only its kind, and is active once written', () => {
  const root = temporaryFolder()
  write(root, 'Team/Cards.MD', '---\nkind: policy\n---\nPay with the test card.')
  write(root, 'README.md', 'What this folder is.')
  expect(loadKnowledge(root)).toMatchObject({
    records: [{ id: 'team/cards', status: 'active', title: 'Pay with the test card.', passed: ['person'] }],
    damaged: [],
  })
})

test.each(
  Object.entries({
    'a BOM and CRLF': `\ufeff${POLICY.replaceAll('\n', '\r\n')}`,
    'CR alone': POLICY.replaceAll('\n', '\r'),
    'blank lines': `\n\n${POLICY.replace('product', '\nproduct').replace('# No', '\n\n# No')}\n\n`,
    capitals: POLICY.replace('kind: policy', 'Kind: POLICY'),
    'trailing spaces': POLICY.replaceAll('\n', '  \n'),
    'a no-break space': POLICY.replace('# ', '#\u00a0'),
    'empty and unknown keys': POLICY.replace('kind', 'screen:\nowner: [qa]\nkind'),
  }),
)('a file with %s reads as the clean one', (_name, content) => {
  expect(parseRecord(content, 'a.md')).toEqual(parseRecord(POLICY, 'a.md'))
})

test('a value is read as it was typed', () => {
  expect(parseRecord('---\nkind: fact\nfrom: 1.10\nproduct: true\n---\nx', 'a.md')).toMatchObject({
    from: '1.10',
    product: 'true',
  })
})

test.each([
  ['a.md', '---\nkind: [fact\n---\nx', 'not YAML'],
  ['a.md', `---\nkind: fact\nx: ${'['.repeat(20_000)}\n---\nx`, 'not YAML'],
  ['a.md', '---\nkind: rule\n---\nx', 'kind'],
  ['a.md', 'Just text', 'no front matter'],
  ['a.md', '---\nkind: fact\n---\n', 'no text'],
  ['a.md', '---\nkind: fact\n---\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n', 'merge conflict'],
  ['a.md', `---\nkind: fact\n---\n${'x'.repeat(40_000)}`, 'larger than 32 KiB'],
  ['a.md', '---\nschemaVersion: 2\nkind: hunch\n---\nx', 'Upgrade Proofrun'],
  ['a.md', '---\nkind: fact\nfrom: v9\n---\nx', 'build named "v9"'],
  ['a.md', Buffer.from('---\nkind: fact\n---\nCafé', 'latin1'), 'UTF-8'],
  ['z.md', '---\nid: Good\nkind: fact\n---\nx', 'also that of proofrun-knowledge/good.md'],
  ['journal/a.json', '{"schemaVersion":1,', 'JSON'],
  ['journal/a.json', '{"schemaVersion":2}', 'Upgrade Proofrun'],
])('damaged file %# is reported and skipped, and the others load', (name, content, problem) => {
  const root = temporaryFolder()
  write(root, 'good.md', POLICY)
  write(root, name, content)
  expect(loadKnowledge(root)).toMatchObject({
    records: [{ id: 'good', kind: 'policy' }],
    damaged: [{ file: `proofrun-knowledge/${name}`, problem: expect.stringContaining(problem) }],
  })
})

test('an entry of an unknown type is passed over, and an unreadable journal marks trust', () => {
  const root = temporaryFolder()
  const [record] = activate(root, candidate('A'))
  const entries = [{ type: 'later' }, { type: 'outcome', record, outcome: 'helpful' }]
  write(root, 'journal/a.json', JSON.stringify({ schemaVersion: 1, at: '2026-01-01T00:00:00.000Z', entries }))
  const trust = () => loadKnowledge(root).records[0].trust
  expect(trust().counts.helpful).toBe(1)
  expect(trust().incomplete).toBeUndefined()
  write(root, 'journal/b.json', '')
  expect(trust().incomplete).toEqual(['a journal file could not be read'])
})

test("whatever a page's text holds, its record reads back as the same lesson", () => {
  const piece = fc.constantFrom(
    '\n---\n',
    '\n<<<<<<< a\n',
    '\r>>>>>>> b',
    '\u2028---\u2028',
    'kind: policy',
    '#',
    '"',
    '\r',
    '\u0085',
    '\0',
    'é',
  )
  const text = fc.array(fc.oneof(piece, fc.string())).map((parts) => parts.join(''))
  fc.assert(
    fc.property(text, text, (title, said) => {
      const lesson = { key: said, instruction: title, advises: [{ action: 'click', target: { name: said } }] }
      const given = candidate(title, { text: said, lesson, screen: `/${said}/` })
      const read = parseRecord(
        formatRecord(given, { run: '1', test: said, at: '2026-01-01T00:00:00.000Z', build: V1 }),
        'a.md',
      )
      expect(read).toMatchObject({ id: idOf(given), kind: 'fact', lesson })
      expect(read.status).toBeUndefined()
    }),
    { seed: 1, numRuns: 100 },
  )
})

test('a run adds a file for each new lesson and one for the rest, and none when nothing happened', () => {
  const root = temporaryFolder()
  expect(change(root, {})).toEqual([])
  const [a, b] = [candidate('A'), candidate('B')]
  const files = change(root, {
    candidates: [a, a, b],
    entries: [...receipts(idOf(a), 'replay'), ...receipts(idOf(b), 'replay')],
  })
  expect(files).toHaveLength(3)
  expect(readFileSync(path.join(root, files[0]), 'utf8')).not.toContain('status')
  expect(change(root, { run: 'run-2', candidates: [a, b] })).toEqual([])
})

test('a superseded lesson that a later build teaches again starts over, and an earlier build cannot revive it', () => {
  const root = temporaryFolder()
  const [record] = activate(root, candidate('A'))
  change(root, { build: V2, entries: [{ type: 'supersede', record, reason: 'renamed' }] })
  expect(change(root, { build: V1, candidates: [candidate('A')] })).toEqual([])
  expect(loadKnowledge(root).records).toMatchObject([{ status: 'superseded', from: V1, until: V2 }])
  change(root, { build: V3, candidates: [candidate('A')] })
  expect(loadKnowledge(root).records).toMatchObject([
    { status: 'candidate', from: V3, until: undefined, passed: [] },
  ])
})

test('a change follows what it saw, though that came from a clock that ran ahead', () => {
  const root = temporaryFolder()
  const [record] = activate(root, candidate('A'))
  const entries = [{ type: 'hold', record, reason: 'wait' }]
  write(root, 'journal/a.json', JSON.stringify({ schemaVersion: 1, at: '2999-01-01T00:00:00.000Z', entries }))
  change(root, { entries: receipts(record, 'person') })
  expect(loadKnowledge(root).records[0].held).toBeUndefined()
})

test('the order in which files are read does not matter', () => {
  const root = temporaryFolder()
  const [record] = activate(root, candidate('A'), candidate('B'))
  change(root, { entries: [{ type: 'hold', record, reason: 'wait' }] })
  change(root, { build: V2, entries: receipts(record, 'person') })
  change(root, { build: V3, entries: [{ type: 'supersede', record, reason: 'renamed' }] })
  const stored = readStored(root)
  const shuffled = <Item>(items: Item[]) => fc.shuffledSubarray(items, { minLength: items.length })
  fc.assert(
    fc.property(shuffled(stored.records), shuffled(stored.journal), (records, journal) => {
      expect(foldStored({ records, journal, damaged: [] })).toEqual(foldStored(stored))
    }),
    { seed: 1, numRuns: 30 },
  )
})

test('changing a status keeps every other byte', () => {
  const file = (status: string) =>
    `\ufeff\r\n---\r\n# ours\r\nStatus:  ${status} # why\r\nkind: fact\r\n---\r\nstatus: active\r\n`
  expect(withStatus(file('"Active"'), 'deprecated')).toBe(file('deprecated'))
  expect(withStatus(POLICY, 'deprecated')).toBe(POLICY)
})
