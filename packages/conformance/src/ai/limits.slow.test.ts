import { describe, expect, test } from 'vitest'
import { describeScenarios, e2e, Project, RUNNERS } from '../harness/index.ts'

/** Notes when each call starts and ends. The first waits until both workers have a question. */
const JUDGE = `
import { appendFileSync, existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
export async function judge({ criteria: [{ id, requirement }] }) {
  appendFileSync('calls.txt', '(')
  while (!existsSync('a.ready') || !existsSync('b.ready')) await sleep(20)
  await sleep(200)
  appendFileSync('calls.txt', ')')
  return { criteria: [{ id, verdict: 'pass', reason: requirement, quotes: [{ evidence: 'e1', text: 'Hello' }] }] }
}`

const asking = (name: string): string =>
  e2e(`import { writeFileSync } from 'node:fs'
test.beforeAll(() => writeFileSync('${name}.ready', ''))
test.for(['shared', '${name}1', '${name}2', '${name}3'])('%s', (claim, { ai }) => ai.check(claim, { text: 'Hello' }))`)

describe.each(RUNNERS)('%s', (runner) => {
  test('two workers share their replies, one budget and one concurrency', async () => {
    const project = new Project({
      'a.e2e.ts': asking('a'),
      'b.e2e.ts': asking('b'),
      'judge.js': JUDGE,
      'proofrun.config.ts': `import { judge } from './judge'
        export default { workers: 2, timeouts: { ai: 90_000 }, ai: { judge, maxCalls: 5, concurrency: 1 } }`,
    })
    const run = await project.run(runner)
    expect(project.read('calls.txt'), run.output).toBe('()'.repeat(5))
    expect(run.result).toMatchObject({ exitCode: 2, counts: { passed: 6, error: 2 }, ai: { calls: 5 } })
    expect(run.output).toContain('spent its budget of 5 calls')
  })
})

/** Answers an extraction with the JSON after "=" in its description, and passes every claim. */
const MODEL = `{
  specificationVersion: 'v3', provider: 'scripted', modelId: 'one', supportedUrls: {},
  async doGenerate({ prompt }) {
    const wanted = /^Wanted: (.*)/.exec(prompt[1].content[0].text)
    const answer = wanted
      ? { reason: 'No such thing.', value: JSON.parse(wanted[1]).split('=')[1] ?? null }
      : { criteria: [{ id: 'c1', reason: '', quotes: [{ evidence: 'e1', text: 'Order' }], verdict: 'pass', pin: null }] }
    return {
      content: [{ type: 'text', text: JSON.stringify(answer) }],
      finishReason: { unified: 'stop', raw: 'stop' },
      usage: { inputTokens: { total: 100 }, outputTokens: { total: 10 } },
      warnings: [],
    }
  },
}`

const withAi = (body: string, at = '/'): string =>
  `test(TITLE, async ({ page, ai }) => {\nconst { z } = await import('zod')\nawait page.goto('${at}')\n${body}\n})`

describeScenarios('extraction and size', {
  app: { '/': '<h1>Order 1003</h1><p>Paid</p>', '/large': `<h1>Order</h1>${'<p>A line</p>'.repeat(200)}` },
  config: `ai: { maxEvidenceLength: 1000, model: ${MODEL} }`,
  files: {
    '__pins__/a.e2e.ts.json': JSON.stringify({
      schemaVersion: 1,
      pins: [
        {
          test: 'a pin replays on a page of any size',
          claim: 'long',
          pin: [{ find: { role: 'paragraph' }, count: 200 }],
        },
      ],
    }),
  },
  scenarios: {
    'a value is validated and its cost recorded': {
      source: withAi(
        `expect(await ai.extract('order={"id":"1003"}', z.object({ id: z.string() }))).toEqual({ id: '1003' })`,
      ),
      ends: 'passed - passed',
      has: { extractions: [{ calls: 1, inputTokens: 100, model: 'scripted/one' }] },
    },
    'an extraction is no assertion': {
      source: withAi(`await ai.extract('id=1003', z.string())`),
      ends: 'failed no_assertions test_error',
    },
    'a string from outside its scope is refused': {
      source: withAi(
        `await ai.extract('id=Paid', z.string(), { within: page.getByRole('heading') }) // here`,
      ),
      ends: 'error evaluation_error evaluation_error',
      says: '"Paid", which is not on the page',
    },
    'a value that is not there is not found': {
      source: withAi(`await ai.extract('the courier', z.string()) // here`),
      ends: 'failed not_found action_failed',
    },
    'an extraction must be awaited': {
      source: withAi(`expect(1).toBe(1)\nai.extract('id=1003', z.string()) // here`),
      ends: 'failed not_awaited test_error',
    },
    'an extraction needs a schema': {
      source: withAi(`await ai.extract('id') // here`),
      ends: 'error usage test_error',
      says: 'a description and a schema',
    },
    'an oversized page is not judged in part': {
      source: withAi(`await ai.check('It is an order').catch(() => {}) // here`, '/large'),
      ends: 'error evaluation_error evaluation_error',
      says: 'The page is too large',
      has: { evaluations: [{ verdict: 'error', calls: 0 }] },
    },
    'a pin replays on a page of any size': {
      source: withAi(`await ai.check('long')`, '/large'),
      ends: 'passed - passed',
    },
  },
  run: { exitCode: 1 },
})
