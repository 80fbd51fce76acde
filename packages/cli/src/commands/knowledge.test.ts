import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test, vi } from 'vitest'
import {
  activate,
  candidate,
  change,
  idOf,
  receipts,
  V2,
  write,
} from '../../../sdk/src/knowledge/testing/store.ts'
import { writeRun } from '../../../results/src/testing/folders.ts'
import { oneFile, PASSED } from '../../../results/src/testing/logs.ts'
import { cli } from '../testing/cli.ts'

const GREEN = candidate('Pay is the green button', { screen: '/cart', test: 'cart.e2e.ts > pays', step: 1 })
const RED = candidate('Pay is the red button', { screen: '/cart' })
const HOW = candidate('How to pay', { kind: 'procedure', text: 'Click \u001b]0;owned\u0007"Pay"\u009b' })
const OPEN = candidate('Where are refunds?', { kind: 'unknown', product: 'admin' })
const [green, red, how, open] = [GREEN, RED, HOW, OPEN].map((each): string => idOf(each))

/** At v1 two records become active. At v2 run-2 is served one, supersedes the other and learns two more. */
function project() {
  const serving = { title: 'A title', channel: 'advice', served: true, rank: 1, score: 2.5, tokens: 12 }
  const knowledge = [
    { ...serving, id: 'cards', kind: 'policy', channel: 'policy' },
    { ...serving, id: how, kind: 'procedure' },
    { ...serving, id: green, kind: 'fact', rank: 2, served: false, cut: 'superseded' },
  ]
  const turn = {
    action: 'click',
    sentence: 'click "Pay"',
    source: 'planned',
    status: 'done',
    screen: '/cart',
    step: 2,
    knowledge,
  }
  const cost = { durationMs: 1, calls: 1, inputTokens: 0, outputTokens: 0 }
  const acts = [
    { actId: 'a', step: 1, instruction: 'Pay', status: 'done', source: 'planned', turns: [turn], ...cost },
  ]
  const attempts = [{ outcome: PASSED, events: [{ type: 'attempt.recorded', records: { acts } }] }]
  const { root } = writeRun(oneFile({ name: 'pays', attempts }), { runId: 'run-2' })
  writeFileSync(path.join(root, 'package.json'), '{}')
  write(
    root,
    'cards.md',
    '---\nkind: policy\nstatus: active # ours\nsource: the handbook\n---\nPay with the test card.\n',
  )
  activate(root, GREEN, HOW)
  change(root, {
    run: 'run-2',
    build: V2,
    candidates: [RED, OPEN],
    entries: [
      { type: 'supersede', record: green, by: red, reason: 'it was healed' },
      { type: 'outcome', record: how, outcome: 'confirmed' },
      ...receipts(red, 'replay'),
      { type: 'hold', record: red, gate: 'canary', reason: 'It changed another step.' },
    ],
  })
  const run = (...args: string[]) => cli(root, ['knowledge', ...args])
  const json = async (...args: string[]) => {
    const { stdout, stderr } = await run(...args, '--json')
    expect(stderr).toBe('')
    return JSON.parse(stdout)
  }
  return { root, run, json }
}

const idsOf = (records: { id: string }[]) => records.map(({ id }) => id).toSorted()

test.each([
  [[], ['cards', green, red, how, open]],
  [
    ['--product', 'Admin'],
    ['cards', open],
  ],
  [
    ['--scope', '/cart'],
    [green, red],
  ],
  [
    ['--scope', 'product'],
    ['cards', how, open],
  ],
  [['--kind', 'fact', '--status', 'candidate'], [red]],
  [
    ['--build', 'v1', '--status', 'active'],
    ['cards', green, how],
  ],
  [
    ['--build', 'latest'],
    ['cards', red, how, open],
  ],
  [['--unresolved'], [red, open]],
])('list %j', async (flags, ids) => {
  expect(idsOf((await project().json('list', ...flags)).records)).toEqual(ids.toSorted())
})

test('show, gates and diff tell where a record came from and what became of it', async () => {
  const { json } = project()
  expect((await json('show', green.slice(0, 10))).record).toMatchObject({
    status: 'superseded',
    supersededBy: red,
    from: { tag: 'v1' },
    until: V2,
    learned: [{ run: 'run-1', test: 'cart.e2e.ts > pays', step: 1 }],
  })
  expect((await json('show', red)).supersedes).toEqual([green])
  expect((await json('gates', red)).records[0].gates).toMatchObject([
    { gate: 'replay', state: 'passed', receipt: { run: 'run-2' } },
    { gate: 'canary', state: 'held', reason: 'It changed another step.' },
    { gate: 'person', state: 'waiting' },
  ])
  const diff = async (build: string) => {
    const { added, activated, superseded, held } = await json('diff', build)
    return [added, activated, superseded, held].map(idsOf)
  }
  expect(await diff('v1')).toEqual([[green, how], [green, how], [], []])
  expect(await diff('v2')).toEqual([[red, open], [], [green], [red]])
})

test("why and run tell what a run's steps were served", async () => {
  const { json, run } = project()
  const why = await json('why', 'run-2', '--test', '0', '--step', '1')
  expect(why.acts[0].turns[0].knowledge).toMatchObject([
    { id: 'cards' },
    { id: how, score: 2.5 },
    { cut: 'superseded' },
  ])
  expect(await json('why', '--test', '0', '--step', '2')).toEqual(why)
  expect((await run('why', '--test', '0')).stdout).toMatch(
    new RegExp(`advice +2 +2.5 +12 +${green} +cut: superseded`),
  )
  const { used, learned, entries } = await json('run')
  expect([used, learned].map(idsOf)).toEqual([
    ['cards', how],
    [red, open],
  ])
  expect(entries).toHaveLength(4)
})

test('accept and reject apply at once, and keep a status in the front matter true', async () => {
  const { root, json } = project()
  const [accepted] = (await json('accept', red, '--reason', 'I looked')).records
  expect(accepted.status).toBe('active')
  expect(accepted.held).toBeUndefined()
  expect((await json('gates', red)).records[0].gates[2]).toMatchObject({
    state: 'passed',
    receipt: { reason: 'I looked' },
  })
  expect((await json('reject', 'cards', '--reason', 'old')).records[0].status).toBe('deprecated')
  expect(readFileSync(path.join(root, 'proofrun-knowledge/cards.md'), 'utf8')).toContain(
    'status: deprecated # ours\n',
  )
  await json('reject', how, '--reason', 'wrong')
  expect(change(root, { build: V2, candidates: [HOW] })).toEqual([])
})

test('a forgotten lesson may be learned afresh, and a repeat of the operation leaves that alone', async () => {
  const { root, json } = project()
  const { files } = await json('forget', how, '--operation-id', 'one')
  expect(existsSync(path.join(root, files[0]))).toBe(false)
  change(root, { candidates: [HOW] })
  expect(await json('forget', how, '--operation-id', 'one')).toMatchObject({ repeated: true, files: [] })
  expect((await json('show', how)).record).toMatchObject({ status: 'candidate', history: [] })
})

test('forget leaves what a person wrote, and says what to do instead', async () => {
  const { root, json, run } = project()
  const text = '---\nid: mine\nkind: fact\n---\n# Mine\n\nThe cart is at the top.\n'
  const file = write(root, 'mine.md', text)
  expect((await run('forget', 'mine')).stderr).toContain('Reject it, or delete proofrun-knowledge/mine.md')
  expect(readFileSync(file, 'utf8')).toBe(text)
  expect((await json('show', 'mine')).record).toMatchObject({ history: [] })
})

test('an operation id belongs to one change', async () => {
  const { json, run } = project()
  await json('accept', red, '--operation-id', 'one')
  await json('reject', red, '--reason', 'no')
  expect((await json('accept', red, '--operation-id', 'one')).records[0].status).toBe('deprecated')
  expect((await run('accept', how, '--operation-id', 'one')).stderr).toContain('used for a different change')
})

test('mark counts what was served, once, and a harmful record is held with the reason', async () => {
  const { json } = project()
  await json('mark', '--harmful')
  expect(await json('mark', 'run-2', '--harmful', '--reason', 'it paid twice')).toMatchObject({
    ids: [how],
    records: [
      { held: { reason: expect.stringContaining('it paid twice') }, trust: { counts: { harmful: 1 } } },
    ],
  })
  const [record] = (await json('mark', '--helpful', '--record', how, '--test', '0')).records
  expect(record.trust.counts).toEqual({ confirmed: 1, contradicted: 0, helpful: 1, harmful: 0 })
  expect(record.held).toBeUndefined()
})

test('a secret in a reason is not written', async ({ onTestFinished }) => {
  const { root, json } = project()
  vi.stubEnv('SHOP_PASSWORD', 'hunter2-hunter2')
  onTestFinished(() => void vi.unstubAllEnvs())
  writeFileSync(
    path.join(root, 'proofrun.config.mjs'),
    'export default { secrets: { env: ["SHOP_PASSWORD"] } }',
  )
  const { files } = await json('reject', how, '--reason', 'it types hunter2-hunter2')
  const journal = readFileSync(path.join(root, files[0]), 'utf8')
  expect(journal).toContain('it types')
  expect(journal).not.toContain('hunter2')
}, 60_000)

test('text has no control characters, names damaged files, and ends with a command that works', async () => {
  const { root, run } = project()
  write(root, 'torn.md', '---\nkind: [\n---\n')
  const commands = [
    ['list'],
    ['show', how],
    ['gates'],
    ['diff', 'v2'],
    ['run'],
    ['why', '--test', '0'],
    ['mark', '--harmful'],
    ['gates', how],
    ['forget', green],
  ]
  for (const args of commands) {
    const { stdout } = await run(...args)
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u)
    expect(stdout.includes('proofrun-knowledge/torn.md: Its front matter is not YAML')).toBe(
      args[0] !== 'why',
    )
    const [, suggested] = /npx proofrun knowledge (.*)$/.exec(stdout)
    expect((await run(...suggested.split(' '))).stderr).toBe('')
  }
})

test.each([
  [['show', 'nothing'], 'There is no record "nothing"'],
  [['show', 'fact-'], 'give more of the id'],
  [['list', '--kind', 'rule'], 'allowed choices'],
  [['diff', 'v9'], 'the newest are v1, v2'],
  [['diff', 'v1', '--since', 'v2'], 'needs a build before v1'],
  [['why', '--test', '0', '--step', '7'], 'Step 7 is not an ai.act'],
  [['why', '--test', '0', '--attempt', '3'], 'had 1 attempt'],
  [['reject', how], '--reason'],
  [['reject', how, '--reason', ' '], 'Say why'],
  [['accept', how, '--operation-id', ''], 'An operation id has'],
  [['mark'], '--helpful or --harmful'],
  [['mark', '--helpful', '--record', green], `did not serve ${green}`],
  [['mark', '--harmful', '--record', 'cards'], 'is a policy'],
])('%j is refused in one line', async (args, message) => {
  const { succeeded, stdout, stderr } = await project().run(...args)
  expect({ succeeded, stdout }).toEqual({ succeeded: false, stdout: '' })
  expect(stderr).toContain(message)
  expect(stderr).not.toContain('\n')
})
