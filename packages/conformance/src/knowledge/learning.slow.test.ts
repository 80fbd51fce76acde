import { readdirSync, rmSync, statSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { e2e, type Outcome, Project, RUNNERS, serve, type Server } from '../harness/index.ts'

const SECRET = 'hunter2-correct-horse'
const POLICY = 'Never touch the red lever.'
const INVOICES = 'Find my invoices'

/**
 * Left to itself the planner tries its guesses in order. It obeys cautions, and follows any note on a step that starts
 * with the same verb, which is how the note on buying a fern misleads it about a trowel.
 */
const MODELS = String.raw`
import { appendFileSync } from 'node:fs'
const log = (file, { signal, ...request }) => appendFileSync(file, JSON.stringify(request) + '\n')
const GUESSES = {
  '${INVOICES}': ['Help', 'Billing', 'Billing centre'],
  'Buy a fern': ['Basket', 'Fern'],
  'Buy a trowel': ['Trowel'],
  'Open the vault': [],
}
const click = (name) => ({ action: 'click', target: { role: 'link', name }, usage: { inputTokens: 10 } })

export function planner(request) {
  log('planner.jsonl', request)
  const { instruction, url, history, brief } = request
  if (instruction.startsWith('Type')) {
    const target = { role: 'textbox', name: 'Code' }
    if (history.length === 2) return { action: 'done' }
    return { action: 'fill', target: history.length ? target : { role: 'textbox', name: 'PIN' }, value: '{{secret:CODE}}' }
  }
  if (url === '/help') return { action: 'back' }
  if (url.startsWith('/end')) return { action: 'done' }
  const notes = brief.split('\n').filter((line) => line.includes('\\"' + instruction.split(' ')[0]))
  const named = (kind) => notes.filter((line) => kind.test(line)).flatMap((line) => /link named \\"(.*?)\\"/.exec(line)?.[1] ?? [])
  const spent = [...named(/^- \[caution/), ...history.map(({ target }) => target?.name)]
  const name = [...named(/^- \[(procedure|fact)/), ...GUESSES[instruction]].find((each) => !spent.includes(each))
  return name ? click(name) : { action: 'give_up', value: 'I see no way in' }
}

export function judge(request) {
  log('judge.jsonl', request)
  const quotes = [{ evidence: 'e1', text: 'Invoices' }]
  return { criteria: request.criteria.map(({ id }) => ({ id, verdict: 'pass', reason: 'It is there.', quotes })) }
}`

const acting = (title: string, path: string, instruction: string, heading: string, more = ''): string => `
test('${title}', async ({ page, ai }) => {
  await page.goto('${path}')
  await ai.act('${instruction}')
  await expect(page.getByRole('heading')).toHaveText('${heading}')
  ${more}
})`

const FILES = {
  'models.js': MODELS,
  'a.e2e.ts': e2e(
    acting('invoices', '/', INVOICES, 'Invoices') +
      acting('code', '/', 'Type {{secret:CODE}} as the code', 'Account') +
      acting('vault', '/vault', 'Open the vault', 'Gold'),
  ),
  'b.e2e.ts': e2e(
    acting('the same lesson', '/', INVOICES, 'Invoices') +
      acting('fern', '/shop', 'Buy a fern', 'Fern') +
      acting('trowel', '/shop', 'Buy a trowel', 'Trowel'),
  ),
  'proofrun-knowledge/lever.md': `---\nkind: policy\n---\n${POLICY} The code is ${SECRET}.\n`,
}

const LATER = {
  'c.e2e.ts': e2e(acting('newcomer', '/', INVOICES, 'Invoices', "await ai.check('it lists invoices')")),
  'proofrun-knowledge/vault.md':
    '---\nkind: fact\nscreen: /vault\n---\nFor "Open the vault", use the link named "Door".\n',
  'proofrun-knowledge/torn.md': '---\nkind: [\n---\nTorn.\n',
}

describe.each(RUNNERS)('%s', (runner) => {
  let billing = 'Billing'
  let server: Server
  let project: Project
  const page = (heading: string, links: Record<string, string> = {}): string =>
    `<h1>${heading}</h1>${Object.entries(links)
      .map(([name, href]) => `<p><a href="${href}">${name}</a></p>`)
      .join('')}`

  beforeAll(async () => {
    server = await serve({
      '/': (_request, response) =>
        response
          .setHeader('content-type', 'text/html')
          .end(`${page('Account', { Help: '/help', [billing]: '/end/invoices' })}<input aria-label="Code">`),
      '/help': page('Help'),
      '/shop': page('Shop', { Fern: '/end/fern', Trowel: '/end/trowel' }),
      '/vault': page('Vault', { Door: '/end/gold' }),
      ...Object.fromEntries(
        ['Invoices', 'Fern', 'Trowel', 'Gold'].map((name) => [`/end/${name.toLowerCase()}`, page(name)]),
      ),
    })
    project = new Project({
      ...FILES,
      'proofrun.config.ts': `import { judge, planner } from './models'
        export default {
          baseURL: '${server.url}', workers: 2, timeouts: { action: 6000 }, secrets: { env: ['CODE'] },
          ai: { judge, planner }, knowledge: { product: 'bank', build: process.env.BUILD },
        }`,
    })
  })
  afterAll(() => server.close())

  const run = (env: Record<string, string>): Promise<Outcome> => {
    rmSync(project.path('planner.jsonl'), { force: true })
    return project.run(runner, { env: { CODE: SECRET, PROOFRUN_PINS: 'update', ...env } })
  }
  const knowledge = async (...args: string[]) =>
    JSON.parse((await project.cli('knowledge', ...args, '--json')).stdout)
  const requests = (file: string) =>
    project
      .read(file)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  const stored = (): Record<string, string> =>
    Object.fromEntries(
      readdirSync(project.path('proofrun-knowledge'), { recursive: true, encoding: 'utf8' })
        .map((name) => `proofrun-knowledge/${name}`)
        .filter((file) => statSync(project.path(file)).isFile())
        .map((file) => [file, project.read(file)]),
    )
  const titled = (records, title: string) => records.filter((record) => record.title === title)
  const statesOf = ({ gates }): string[] => gates.map(({ state }) => state)
  const HOW = `How to do "${INVOICES}"`
  let id: string
  let question: string

  // Each test goes on from where the one before it left the project.
  test('a first run learns each lesson once, and gate 1 passes one record and holds a harmful one', async () => {
    const first = await run({ BUILD: 'v1' })
    expect(first.tests.filter(({ status }) => status !== 'passed').map(({ name }) => name)).toEqual(['vault'])
    expect(first.exitCode).not.toBe(0)
    expect(first.output).toMatch(
      /Knowledge: 10 learned, 3 passed gate 1, 6 held \(gates: \d+ planner calls, \d+ tokens\): npx proofrun knowledge run /,
    )

    const { records } = await knowledge('gates')
    const [record, twin] = titled(records, HOW)
    id = record.id
    expect(twin).toBeUndefined()
    expect(record).toMatchObject({ status: 'candidate', trust: { level: 'low' }, from: { tag: 'v1' } })
    expect(record.files).toHaveLength(1)
    expect(project.read(record.files[0])).toMatch(/\n\n1\. On \/, click the link named "Billing"\.\n$/)
    expect(statesOf(record)).toEqual(['passed', 'waiting', 'waiting'])
    expect(record.gates[0].reason).toMatch(/"Billing" with it, and to click the link named "Help" without/)

    expect(titled(records, 'How to do "Buy a fern"')[0].held).toEqual({
      gate: 'replay',
      reason: expect.stringMatching(
        /^Harmful: in "Buy a trowel" on \/shop .*"Fern" with it, .*"Trowel" without/,
      ),
    })
    expect(titled(records, 'How to do "Buy a trowel"')[0].held.reason).toMatch(/^No benefit/)
    const [fact] = titled(records, 'An element for "Type {{secret:CODE}} as the code"')
    expect(project.read(fact.files[0])).toMatch(/: fill the text field named "Code"\.\n$/)
    question = titled(records, 'How is "Open the vault" done?')[0].id
  })

  test('a policy reaches every request to the planner, and no secret does', () => {
    const asked = requests('planner.jsonl')
    expect(new Set(asked.map(({ instruction }) => instruction)).size).toBe(5)
    expect(asked.filter(({ brief }) => !brief.includes(POLICY))).toEqual([])
    expect(project.read('planner.jsonl')).not.toContain(SECRET)
    const written = Object.entries(stored()).filter(([file]) => !file.endsWith('lever.md'))
    expect(JSON.stringify(written)).toContain('{{secret:CODE}}')
    expect(JSON.stringify(written)).not.toContain(SECRET)
  })

  test('a new test is served the canary, benefits, and makes it active; a damaged record is skipped', async () => {
    project.write(LATER)
    const second = await run({ BUILD: 'v1' })
    expect(second.exitCode).toBe(0)
    expect(second.output).toContain('Knowledge: skipped the damaged file proofrun-knowledge/torn.md.')
    expect(second.test('newcomer').acts![0]!.turns.map(({ sentence }) => sentence)).toEqual([
      'click the link named "Billing"',
      'done',
    ])

    const index = second.tests.findIndex(({ name }) => name === 'newcomer')
    const why = await knowledge('why', second.result.runId, '--test', String(index))
    expect(why.acts[0].turns[0].knowledge).toContainEqual(
      expect.objectContaining({
        id,
        served: true,
        canary: true,
        channel: 'advice',
        rank: expect.any(Number),
      }),
    )
    const { record } = await knowledge('show', id)
    expect(record).toMatchObject({ status: 'active', passed: ['replay', 'canary'] })
    expect(record.trust.counts).toEqual({ confirmed: 1, contradicted: 0, helpful: 1, harmful: 0 })
    const { used, entries } = await knowledge('run', second.result.runId)
    expect(used).toContainEqual(expect.objectContaining({ id, canary: true }))
    expect(entries).toContainEqual(expect.objectContaining({ type: 'receipt', gate: 'canary', record: id }))
    expect(entries).toContainEqual(
      expect.objectContaining({
        type: 'supersede',
        record: question,
        by: expect.stringMatching(/^procedure-/),
      }),
    )
  })

  test('no record reaches the judge', () => {
    expect(requests('judge.jsonl')).toHaveLength(1)
    expect(project.read('judge.jsonl')).not.toMatch(/red lever|How to do|wrong turn|Billing/)
  })

  test('after the app changes, a heal supersedes the record and closes its range', async () => {
    billing = 'Billing centre'
    const third = await run({ BUILD: 'v2', PROOFRUN_GREP: 'a.e2e.ts > invoices' })
    expect(third.exitCode).toBe(0)
    expect(third.test('invoices').acts![0]!.source).toBe('healed')

    const { record } = await knowledge('show', id)
    expect(record).toMatchObject({ status: 'superseded', from: { tag: 'v1' }, until: { tag: 'v2' } })
    expect(record.trust.counts.harmful).toBe(0)
    const diff = await knowledge('diff', 'v2')
    expect(diff.superseded).toEqual([
      expect.objectContaining({ id, reason: expect.stringMatching(/"Billing" → .*"Billing centre"/) }),
    ])
    expect(titled(diff.added, HOW)).toEqual([
      expect.objectContaining({ id: record.supersededBy, status: 'candidate', passed: ['replay'] }),
    ])
    expect(diff.added.map(({ kind }) => kind)).toContain('fact')
    // The pin replayed the dead end of the first run, which is no reason to recommend it.
    expect(project.read(titled(diff.added, HOW)[0].files[0])).not.toContain('Help')
  })

  test('a run that only replays asks nothing and writes nothing', async () => {
    const before = stored()
    const fourth = await run({ BUILD: 'v3', PROOFRUN_GREP: 'a.e2e.ts > invoices' })
    expect(fourth.exitCode).toBe(0)
    expect(fourth.output).not.toContain('Knowledge:')
    expect(project.has('planner.jsonl')).toBe(false)
    expect(stored()).toEqual(before)
  })
})
