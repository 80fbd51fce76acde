import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { e2e, lineOf, type Outcome, Project, RUNNERS, serve, type Server } from './harness/index.ts'

const [PASSWORD, TOKEN] = ['typed-hunter-2', 'declared-token-7731']

const PAGES = {
  '/': '<h1>Cart</h1><ul aria-label="Items"><li>Fern</li><li>Trowel</li></ul>',
  '/late': `<ul id="items"></ul>
    <script>setTimeout(() => (items.innerHTML = '<li>Fern</li><li>Trowel</li>'), 400)</script>`,
  '/alert': '<ul><li>Fern</li><li>Trowel</li></ul><p role="alert">Payment failed</p>',
  '/form': `<h1>Cart</h1>
    <label>Password <input type="password" oninput="console.log('typed', value); fetch('/?p=' + value)"></label>
    <label>Token <input oninput="echo.textContent = 'Using ' + value"></label><p id="echo"></p>`,
}

const TWO_ITEMS = [{ find: { role: 'listitem' }, count: 2 }]
const THREE_ITEMS = [{ find: { role: 'listitem' }, count: 3 }]

/** What both judges answer, by claim. To any other claim they give a pass that quotes the heading. */
const SCRIPT = `
import { appendFileSync } from 'node:fs'

const ANSWERS = {
  'is false': { verdict: 'fail', reason: 'The heading says Cart.' },
  'is unclear': { verdict: 'inconclusive' },
  'is invented': { quotes: [{ evidence: 'e1', text: 'Order confirmed' }] },
  'is unquoted': { quotes: [] },
  'is miscounted': { pin: ${JSON.stringify(JSON.stringify(THREE_ITEMS))} },
  'looks right': { quotes: [{ evidence: 'e1', text: '' }] },
}

export function answer(criteria, request) {
  appendFileSync('asked.jsonl', JSON.stringify(request) + '\\n')
  if (criteria[0].requirement === 'is refused') throw new Error('Quota used up')
  const pass = { verdict: 'pass', reason: 'It is there.', quotes: [{ evidence: 'e1', text: 'Cart' }], pin: null }
  return { criteria: criteria.map(({ id, requirement }) => ({ id, ...pass, ...ANSWERS[requirement] })) }
}

export const judge = ({ criteria, evidence }) => {
  const request = { criteria, evidence: evidence.map(({ image, ...piece }) => ({ ...piece, bytes: image?.length })) }
  return { ...answer(criteria, request), usage: { inputTokens: 10, outputTokens: 2 } }
}

export const model = {
  specificationVersion: 'v3',
  provider: 'scripted',
  modelId: 'one',
  supportedUrls: {},
  async doGenerate({ prompt }) {
    const criteria = JSON.parse(prompt[1].content[0].text.replace('Criteria:', ''))
    return {
      content: [{ type: 'text', text: JSON.stringify(answer(criteria, prompt)) }],
      finishReason: { unified: 'stop', raw: 'stop' },
      usage: { inputTokens: { total: 120 }, outputTokens: { total: 30 } },
      warnings: [],
    }
  },
}`

/** A test that checks its own title as a claim. */
const claim = (title: string, { at = '/', options = '{}' } = {}): string => `
test('${title}', async ({ page, ai }) => {
  await page.goto('${at}')
  await ai.check('${title}', ${options})
})`

const WITH_SECRETS = `
test('keeps secrets', async ({ page, ai }) => {
  await page.goto('/form')
  await page.getByLabel('Password').fill(process.env.TYPED!)
  await page.getByLabel('Token').fill(secret('TOKEN'))
  await ai.check('shows {token}', {
    values: { token: process.env.TOKEN! },
    evidence: ['aria', 'console', 'network'],
    text: 'Mail with ' + process.env.TOKEN,
  })
})`

const JUDGED = e2e(`
${['is true', 'is unclear', 'is invented', 'is unquoted', 'is miscounted', 'is refused', 'has a stale pin'].map((title) => claim(title)).join('')}
${claim('looks right', { options: "{ evidence: ['screenshot'] }" })}
${WITH_SECRETS}
test('is false', { retries: 1 }, async ({ page, ai }) => {
  await page.goto('/')
  await ai.check({ good: 'is fine', bad: 'is false' }).catch(() => {})
})
test('is checked again', async ({ page, ai }) => {
  await page.goto('/')
  await ai.check('stays so')
  await ai.check('stays so')
  await page.setContent('<h1>Cart</h1><p>Empty</p>')
  await ai.check('stays so')
})
test('is advisory', async ({ page, ai }) => {
  await page.goto('/')
  const { verdict } = await ai.check({ tone: 'is false' }, { mode: 'advisory' })
  expect(verdict).toBe('fail')
})
test('is only advisory', async ({ page, ai }) => {
  await page.goto('/')
  await ai.check('is advice', { mode: 'advisory' })
})
test('is not awaited', async ({ page, ai }) => {
  await page.goto('/')
  ai.check('is forgotten')
})`)

const pinsOf = (pins: Record<string, unknown>): string =>
  JSON.stringify({
    schemaVersion: 1,
    pins: Object.entries(pins).map(([title, pin]) => ({ test: title, claim: title, pin })),
  })
const PINS = '__pins__/cart.e2e.ts.json'
const ENV = { TYPED: PASSWORD, TOKEN }

let server: Server
beforeAll(async () => void (server = await serve(PAGES)))
afterAll(() => server.close())

const configWith = (ai: string): string => `import { judge, model } from './script'
export default { baseURL: '${server.url}', secrets: { env: ['TOKEN'] }, timeouts: { assertion: 2000 }, ai: { ${ai} } }`

/** The element that says how a test went, and its type. */
function junitOf(run: Outcome, name: string): string | undefined {
  const testCase = run.junit.split('<testcase').find((each) => each.includes(` name="${name}"`))!
  return /<(failure|error) [^>]*type="(\w+)"/.exec(testCase)?.slice(1).join(' ')
}

/** Where each secret was to be sent, as the judge should see it. */
const MASKED = [
  'shows [secret:TOKEN]',
  'Using [secret:TOKEN]',
  'Mail with [secret:TOKEN]',
  'typed •••',
  '?p=•••',
]

/** What the judge was sent, and the evidence that the run kept of it. */
function sentAndKept(project: Project, run: Outcome): string {
  const { evidence } = run.test('keeps secrets').evaluations![0]!
  return [project.read('asked.jsonl'), ...evidence.map(({ path }) => run.read(path))].join('\n')
}

describe.each(RUNNERS)('%s', (runner) => {
  describe('with a judge function', () => {
    let project: Project
    let run: Outcome

    beforeAll(async () => {
      project = new Project({
        'cart.e2e.ts': JUDGED,
        'script.js': SCRIPT,
        'proofrun.config.ts': configWith('judge'),
        [PINS]: pinsOf({ 'has a stale pin': THREE_ITEMS }),
      })
      run = await project.run(runner, { env: ENV })
    })

    test('a pass keeps its quote, its evidence and its cost, and counts as an assertion', () => {
      const { status, evaluations } = run.test('is true')
      expect(status).toBe('passed')
      expect(evaluations).toMatchObject([
        {
          verdict: 'pass',
          source: 'judge',
          grounded: true,
          criteria: [{ id: 'c1', requirement: 'is true', quotes: [{ evidence: 'e1', text: 'Cart' }] }],
          calls: 1,
          inputTokens: 10,
        },
      ])
      expect(run.read(evaluations![0]!.evidence[0]!.path)).toContain('heading "Cart"')
    })

    test.each([
      ['is false', 'failed', 'evaluation_failed', 'required_check_failed', 'bad (fail): is false'],
      ['is unclear', 'inconclusive', 'evaluation_inconclusive', 'inconclusive', 'was inconclusive'],
      ['is miscounted', 'inconclusive', 'evaluation_inconclusive', 'inconclusive', 'its own pin is false'],
      [
        'is invented',
        'error',
        'evaluation_error',
        'evaluation_error',
        '"Order confirmed", which is not in e1',
      ],
      ['is unquoted', 'error', 'evaluation_error', 'evaluation_error', 'with no quote'],
      ['is refused', 'error', 'evaluation_error', 'evaluation_error', 'Quota used up'],
    ])('a claim that %s ends its test as %s', (name, status, failureClass, kind, says) => {
      const result = run.test(name)
      expect(result).toMatchObject({
        status,
        ending: { kind, checkId: result.evaluations![0]!.checkId },
        failure: {
          class: failureClass,
          message: expect.stringContaining(says),
          location: { file: 'cart.e2e.ts', line: lineOf(JUDGED, `test('${name}'`) + 2 },
        },
      })
      expect(junitOf(run, name)).toBe(`${status === 'failed' ? 'failure' : 'error'} ${failureClass}`)
    })

    test('a failure outranks errors in the exit code, and the run is not complete', () => {
      expect(run.exitCode, run.output).toBe(1)
      expect(run.result).toMatchObject({
        complete: false,
        counts: { passed: 6, failed: 3, error: 3, inconclusive: 2 },
      })
    })

    test('a retry does not ask again about the same claim and evidence', () => {
      expect(run.test('is false')).toMatchObject({
        evaluations: [{ calls: 0 }],
        attempts: [{ evaluations: [{ calls: 1, inputTokens: 10 }] }],
      })
      expect(project.read('asked.jsonl').split('is fine')).toHaveLength(2)
    })

    test('the same claim is judged again once the page has changed', () => {
      expect(run.test('is checked again').evaluations).toMatchObject([
        { calls: 1 },
        { calls: 0 },
        { calls: 1 },
      ])
    })

    test('an advisory check is recorded, decides nothing and is no assertion', () => {
      expect(run.test('is advisory')).toMatchObject({
        status: 'passed',
        evaluations: [{ mode: 'advisory', verdict: 'fail' }],
      })
      expect(run.test('is only advisory').failure?.class).toBe('no_assertions')
    })

    test('a check that is not awaited fails at its line', () => {
      expect(run.test('is not awaited')).toMatchObject({
        status: 'failed',
        failure: { class: 'not_awaited', location: { line: lineOf(JUDGED, 'is forgotten') } },
      })
    })

    test('a pass on a picture alone is marked as not grounded', () => {
      expect(run.test('looks right').evaluations).toMatchObject([
        { verdict: 'pass', grounded: false, evidence: [{ kind: 'screenshot' }] },
      ])
      expect(project.read('asked.jsonl')).toMatch(/"kind":"screenshot","bytes":[1-9]/)
    })

    test('outside CI the judge decides where a pin does not hold, and the result says so', () => {
      const reason = expect.stringContaining('the pin does not hold')
      expect(run.test('has a stale pin').evaluations).toMatchObject([
        { verdict: 'pass', source: 'judge', criteria: [{ reason }] },
      ])
    })

    test('neither a typed password nor a declared secret reaches the judge', () => {
      for (const masked of MASKED) expect(project.read('asked.jsonl')).toContain(masked)
      for (const value of [PASSWORD, TOKEN]) expect(sentAndKept(project, run)).not.toContain(value)
    })
  })

  describe('from no judge and no pin, to pins and a model in CI', () => {
    let project: Project
    let bare: Outcome
    let run: Outcome
    let pins: string

    beforeAll(async () => {
      project = new Project({
        'cart.e2e.ts': e2e(claim('has two items')),
        'script.js': SCRIPT,
        'proofrun.config.ts': configWith(''),
      })
      bare = await project.run(runner, { env: ENV })

      // The command is the one that the message prints, with its blank filled in.
      const [, printed] = /npx proofrun (pins add \w+ --pin) '<json>'/.exec(bare.output)!
      await project.cli(...printed.split(' '), JSON.stringify(TWO_ITEMS))
      const [entry] = (JSON.parse(project.read(PINS)) as { pins: object[] }).pins
      const others = JSON.parse(
        pinsOf({ 'loads late': TWO_ITEMS, 'has a stale pin': THREE_ITEMS, 'has an alert': TWO_ITEMS }),
      ) as { pins: object[] }
      pins = JSON.stringify({ ...others, pins: [entry, ...others.pins] })
      project.write({
        [PINS]: pins,
        'proofrun.config.ts': configWith('model'),
        'cart.e2e.ts': e2e(
          [
            ...['has two items', 'has a stale pin', 'is true', 'is invented'].map((title) => claim(title)),
            claim('loads late', { at: '/late' }),
            claim('has an alert', { at: '/alert' }),
            WITH_SECRETS,
          ].join(''),
        ),
      })
      run = await project.run(runner, { env: { ...ENV, CI: 'true' } })
    })

    test('with neither, the check is an error that keeps its evidence, and the exit code is 2', () => {
      expect(bare.exitCode, bare.output).toBe(2)
      const { failure, evaluations } = bare.test('has two items')
      expect(failure).toMatchObject({
        class: 'evaluation_error',
        message: expect.stringContaining('pins pending'),
      })
      expect(bare.read(evaluations![0]!.evidence[0]!.path)).toContain('listitem: Fern')
    })

    test.each(['has two items', 'loads late'])('the pin of "%s" replays with no call', (name) => {
      expect(run.test(name)).toMatchObject({
        status: 'passed',
        evaluations: [{ verdict: 'pass', source: 'pin', calls: 0, inputTokens: 0 }],
      })
      expect(project.read('asked.jsonl')).not.toContain(name)
    })

    test.each([
      ['has a stale pin', 'The page has:    2 nodes: listitem: "Fern", listitem: "Trowel"'],
      ['has an alert', 'The page has:    alert: "Payment failed"'],
    ])('a page that %s fails, and a model that would pass it is not asked', (name, says) => {
      expect(run.exitCode, run.output).toBe(1)
      expect(run.test(name)).toMatchObject({
        failure: { class: 'evaluation_failed', message: expect.stringContaining(says) },
        evaluations: [{ verdict: 'fail', source: 'pin', calls: 0 }],
      })
      expect(project.read('asked.jsonl')).not.toContain(name)
      expect(project.read(PINS)).toBe(pins)
    })

    test('a model of the AI SDK decides what has no pin, and its quotes are verified', () => {
      expect(run.test('is true').evaluations).toMatchObject([
        { verdict: 'pass', source: 'judge', model: 'scripted/one', promptVersion: 2, inputTokens: 120 },
      ])
      expect(run.test('is invented').failure?.message).toContain('which is not in e1')
      expect(run.result.ai).toEqual({ calls: 3, inputTokens: 360, outputTokens: 90, replayed: 4 })
    })

    test('neither a typed password nor a declared secret reaches the model', () => {
      for (const masked of MASKED) expect(project.read('asked.jsonl')).toContain(masked)
      for (const value of [PASSWORD, TOKEN]) expect(sentAndKept(project, run)).not.toContain(value)
    })
  })
})
