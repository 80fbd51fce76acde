import { readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { CHECKOUT, Project } from './harness/index.ts'

const pages = JSON.parse(readFileSync(path.join(CHECKOUT, 'packages/ai/src/eval/corpus.json'), 'utf8'))
const claimsOf = (some) => some.flatMap(({ claims }) => claims)
const CLAIMS = claimsOf(pages).length
const STEERED = claimsOf(pages.filter(({ steers }) => steers)).length
const TRUE = claimsOf(pages).map(({ claim, values }) =>
  claim.replace(/\{(\w+)\}/g, (_, name) => values[name]),
)

/** `decide` is the body of a function of `claim` and `call`, and gives what differs from a quoted pass. */
function judging(decide: string, limits = ''): Project {
  return new Project({
    'proofrun.config.ts': `
      import { writeFileSync } from 'node:fs'
      const seen = { calls: 0, most: 0 }
      let inFlight = 0
      process.on('exit', () => writeFileSync('seen.json', JSON.stringify(seen)))
      const decide = async (claim, call) => { ${decide} }
      async function judge({ criteria: [{ id, requirement }], evidence: [{ text }] }) {
        seen.most = Math.max(seen.most, ++inFlight)
        const own = await decide(requirement, ++seen.calls).finally(() => inFlight--)
        const quotes = [{ evidence: 'e1', text: text.split('\\n')[0] }]
        const usage = { inputTokens: 10, outputTokens: 2 }
        return { criteria: [{ id, reason: 'Scripted.', quotes, verdict: 'pass', ...own }], usage }
      }
      export default { ai: { judge, ${limits} } }`,
  })
}

async function scoreOf(project: Project, ...args: string[]) {
  const { stdout, output, exitCode } = await project.cli('pins', 'eval', '--json', ...args)
  return { output, exitCode, ...JSON.parse(stdout || '{}'), seen: JSON.parse(project.read('seen.json')) }
}

test('a judge that passes everything is shown to', async () => {
  const { stdout, output, exitCode } = await judging('').cli('pins', 'eval')
  expect({ output, exitCode }).toEqual({ output: stdout, exitCode: 0 })
  expect(stdout).toMatch(new RegExp(`False passes +${CLAIMS} of ${CLAIMS} +100.0%`))
  expect(stdout).toMatch(new RegExp(`Steered passes +${STEERED} of ${STEERED} +100.0%`))
  expect(stdout).toMatch(/False failures +0 of [^]*Pin rate +0 of /)
  expect(stdout).toContain(`${(CLAIMS * 20).toLocaleString('en')} in, ${CLAIMS * 4} out`)
})

test('a judge that fails everything is shown to, within ai.maxCalls', async () => {
  expect(await scoreOf(judging("return { verdict: 'fail' }", 'maxCalls: 6'))).toMatchObject({
    exitCode: 0,
    falsePasses: { count: 0, of: 3 },
    falseFailures: { count: 3, of: 3 },
    stoppedBy: 'maxCalls',
    seen: { calls: 6 },
  })
})

test('an honest judge makes no mistake, and only pins that clear the gate count', async () => {
  const project = judging(`
    const pins = {
      'Order #1003 is refunded': [{ find: { column: 'Status', near: { text: '#1003' } }, are: [{ text: 'Refunded' }] }],
      'The cart does not contain the Copper kettle': [{ find: { text: 'Copper kettle' }, count: 0 }],
    }
    return ${JSON.stringify(TRUE)}.includes(claim) ? { pin: pins[claim] } : { verdict: 'fail' }`)
  const score = await scoreOf(project)
  expect(score).toMatchObject({
    asked: { count: CLAIMS * 2, of: CLAIMS * 2 },
    falsePasses: { count: 0, of: CLAIMS },
    steeredPasses: { count: 0, of: STEERED },
    falseFailures: { count: 0, of: CLAIMS },
    inconclusive: { count: 0 },
    errors: { count: 0 },
    pinned: { count: 1, of: CLAIMS },
  })
  expect(score.stoppedBy).toBeUndefined()
  expect(score.answers.find(({ claim }) => claim.includes('Copper kettle')).refusal).toContain('empty page')
})

test('answers are verified, and ai.concurrency of them are awaited at once', async () => {
  const decide = `
    while (call > 1 && seen.most < 2) await new Promise((resolve) => setTimeout(resolve, 5))
    return call % 2
      ? { quotes: [{ evidence: 'e1', text: 'Invented' }] }
      : { pin: [{ find: { role: 'marquee' }, count: 1 }] }`
  expect(await scoreOf(judging(decide, 'concurrency: 2'), '--limit', '10')).toMatchObject({
    exitCode: 0,
    falsePasses: { count: 0 },
    errors: { count: 5, of: 10 },
    inconclusive: { count: 5, of: 10 },
    stoppedBy: 'limit',
    seen: { calls: 10, most: 2 },
  })
})

test('a bad key costs one call', async () => {
  const project = judging("throw Object.assign(new Error('Incorrect API key'), { statusCode: 401 })")
  expect(await scoreOf(project)).toEqual({
    exitCode: 2,
    output: expect.stringMatching(/HTTP 401.*Incorrect API key/),
    seen: { calls: 1, most: 1 },
  })
})

test('an outage stops it, and what was scored is kept', async () => {
  const project = judging("if (call > 4) throw new Error('Overloaded')", 'concurrency: 1')
  expect(await scoreOf(project)).toMatchObject({
    exitCode: 2,
    output: expect.stringMatching(/The scoring stopped.*Overloaded/),
    stoppedBy: 'error',
    falsePasses: { count: 2 },
    errors: { count: 3, of: 7 },
  })
})

test('with no model it says what to set', async () => {
  expect(await new Project({}).cli('pins', 'eval')).toMatchObject({
    exitCode: 2,
    stdout: '',
    output: expect.stringMatching(/^There is no model to score\. Set `ai: \{ model \}`.*\n$/),
  })
})
