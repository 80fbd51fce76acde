import { rmSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { e2e, type Outcome, Project, RUNNERS, serve, type Server } from '../harness/index.ts'

const PINS = '__pins__/a.e2e.ts.json'

/** Passes what has a heading, and pins that heading. */
const JUDGE = `
import { appendFileSync } from 'node:fs'
export const judge = ({ criteria, evidence: [{ text }] }) => {
  appendFileSync('asked.txt', criteria.map(({ requirement }) => requirement + '\\n').join(''))
  if (process.env.OUTAGE) throw new Error('The service is down')
  const heading = /heading "(.*?)"/.exec(text)[1]
  const pinOf = (claim) =>
    claim.includes('vague') ? [{ find: { text: 'Error' }, count: 0 }] : [{ find: { role: 'heading' }, are: [{ text: heading }] }]
  return {
    criteria: criteria.map(({ id, requirement }) => ({
      id, verdict: 'pass', reason: 'It is there.', quotes: [{ evidence: 'e1', text: heading }], pin: pinOf(requirement),
    })),
  }
}`

const TESTS = e2e(`
test.beforeEach(({ page }) => page.goto('/'))
test('plain', ({ ai }) => ai.check('it has a heading'))
test('vague', ({ ai }) => ai.check('it is vague'))
test('twice', async ({ page, ai }) => {
  await ai.check('it is titled')
  await page.goto('/other')
  await ai.check('it is titled')
})
test('fails later', async ({ ai }) => {
  await ai.check('it is doomed')
  expect(process.env.MENDED).toBe('yes')
})
test('fails in clean-up', async ({ ai, cleanup }) => {
  cleanup.add('it', () => expect(process.env.MENDED).toBe('yes'))
  await ai.check('it is untidy')
})`)

const entriesIn = (text: string): string[] =>
  JSON.parse(text).pins.map(
    ({ claim, occurrence = '', pin }) => `${claim}${occurrence}: ${pin[0].are[0].text}`,
  )

describe.each(RUNNERS)('%s', (runner) => {
  let heading = 'Cart'
  let server: Server
  beforeAll(async () => {
    server = await serve({
      '/': (_request, response) =>
        response
          .setHeader('content-type', 'text/html')
          .end(`<h1>${heading}</h1><ul><li>Fern</li><li>Trowel</li></ul>`),
      '/other': '<h1>Orders</h1>',
    })
  })
  afterAll(() => server.close())
  const configWith = (ai: string): string =>
    `import { judge } from './judge'\nexport default { baseURL: '${server.url}', timeouts: { assertion: 1500 }, ai: { ${ai} } }`

  describe('the life of a pin', () => {
    let project: Project
    const runs: Record<string, { run: Outcome; pins: string; asked: string[] }> = {}

    beforeAll(async () => {
      project = new Project({
        'a.e2e.ts': TESTS,
        'judge.js': JUDGE,
        'proofrun.config.ts': configWith('judge'),
      })
      const stage = async (name: string, env: Record<string, string>): Promise<void> => {
        project.write({ 'asked.txt': '' })
        const run = await project.run(runner, { env })
        const asked = project.read('asked.txt').split('\n').filter(Boolean)
        runs[name] = { run, asked, pins: project.has(PINS) ? project.read(PINS) : '' }
      }
      await stage('frozen', { CI: 'true', PROOFRUN_GREP: 'plain' })
      await stage('cold', {})
      await stage('warm', {})
      await stage('off', { PROOFRUN_PINS: 'off', PROOFRUN_GREP: 'plain' })
      heading = 'Basket'
      await stage('changed', { CI: 'true', PROOFRUN_GREP: 'plain' })
      await stage('outage', { OUTAGE: '1', PROOFRUN_GREP: 'plain' })
      await stage('updated', { MENDED: 'yes' })
    }, 400_000)

    test('under CI the judge decides and nothing is written', () => {
      expect(runs.frozen).toMatchObject({ run: { exitCode: 0 }, pins: '', asked: ['it has a heading'] })
      expect(runs.frozen.run.output).toContain("1 claim passed on the judge's word")
    })

    test('a pin is written only if it clears the gate and its test passes, clean-up included', () => {
      const { run, pins } = runs.cold
      expect(entriesIn(pins)).toEqual([
        'it has a heading: Cart',
        'it is titled: Cart',
        'it is titled2: Orders',
      ])
      expect(run.result.pinsWritten).toEqual([PINS])
      expect(run.output).toContain('3 pins written')
      expect(run.test('vague')).toMatchObject({
        status: 'passed',
        evaluations: [
          { criteria: [{ pin: { state: 'missing', refusal: expect.stringContaining('empty page') } }] },
        ],
      })
    })

    test('a warm run asks only about what has no pin, and leaves the file alone', () => {
      expect(runs.warm).toMatchObject({
        asked: ['it is vague', 'it is doomed', 'it is untidy'],
        pins: runs.cold.pins,
      })
      expect(runs.warm.run.result).not.toHaveProperty('pinsWritten')
      expect(runs.warm.run.result.ai).toMatchObject({ calls: 3, replayed: 3 })
    })

    test('with pins off the judge is asked, and nothing is written', () => {
      expect(runs.off).toMatchObject({
        run: { exitCode: 0 },
        asked: ['it has a heading'],
        pins: runs.cold.pins,
      })
    })

    test('after the page changed, a frozen run fails with the difference and asks nobody', () => {
      expect(runs.changed).toMatchObject({ run: { exitCode: 1 }, asked: [], pins: runs.cold.pins })
      expect(runs.changed.run.test('plain').failure?.message).toMatch(/expects:.*Cart[^]*has:.*Basket/)
    })

    test('an outage is an error that shows the stale pin and leaves it in place', () => {
      expect(runs.outage).toMatchObject({ run: { exitCode: 2 }, pins: runs.cold.pins })
      expect(runs.outage.run.test('plain').failure).toMatchObject({
        class: 'evaluation_error',
        message: expect.stringMatching(/The service is down[^]*has:.*Basket/),
      })
    })

    test('an update replaces the pin, and the report and inspect show both', async () => {
      const { run, pins } = runs.updated
      expect(run.exitCode, run.output).toBe(0)
      expect(entriesIn(pins)).toEqual(
        expect.arrayContaining(['it has a heading: Basket', 'it is titled2: Orders']),
      )
      expect(pins).not.toContain('Cart')
      for (const text of [run.read('report.html'), (await project.cli('inspect', '--test', '0')).output])
        expect(text).toMatch(/Pin before:[^]*?Cart[^]*?Pin after:[^]*?Basket/)
    })

    test('prune needs an unfiltered run, and then removes only what is unused', async () => {
      const file = JSON.parse(runs.updated.pins)
      const { pin } = file.pins[0]
      const stray = [
        { test: 'renamed', claim: 'it has a heading', pin },
        { test: 'plain', claim: 'it was reworded', pin },
      ]
      const whole = JSON.stringify({ ...file, pins: [...file.pins, ...stray] })
      project.write({
        [PINS]: whole,
        '__pins__/gone.e2e.ts.json': whole,
        '__pins__/new.e2e.ts.json': whole,
        'new.e2e.ts': '',
      })

      const refused = await project.cli('pins', 'prune', runs.off.run.dir)
      expect(refused).toMatchObject({ exitCode: 2, output: expect.stringContaining('was filtered by grep') })
      expect((await project.cli('pins', 'prune', '--dry-run')).output).toContain('Would remove 9 pins')
      expect(project.read(PINS)).toBe(whole)

      expect((await project.cli('pins', 'prune')).output).toContain('new.e2e.ts was not in the run')
      expect(project.read(PINS)).toBe(runs.updated.pins)
      expect(['gone', 'new'].map((name) => project.has(`__pins__/${name}.e2e.ts.json`))).toEqual([
        false,
        true,
      ])
    })

    test('a pin that cannot be written is an error', async () => {
      rmSync(project.path('__pins__'), { recursive: true })
      rmSync(project.path('new.e2e.ts'))
      project.write({ __pins__: 'a file' })
      const run = await project.run(runner, { env: { PROOFRUN_GREP: 'plain' } })
      expect([run.exitCode, run.test('plain').failure?.class]).toEqual([2, 'reporting_failed'])
    })
  })

  test('with no model, the messages lead from a failing run to a pinned, passing one', async () => {
    const project = new Project({
      'a.e2e.ts': e2e(`test('cart', async ({ page, ai }) => {
        await page.goto('/')
        await ai.check({ size: 'The list has two items', first: 'It starts with {name}' }, { values: { name: 'Fern' } })
      })`),
      'judge.js': JUDGE,
      'proofrun.config.ts': configWith(''),
    })
    const first = await project.run(runner)
    expect(first).toMatchObject({ exitCode: 2, output: expect.stringContaining('npx proofrun pins pending') })
    const { output } = await project.cli('pins', 'pending')
    expect(output).toContain('- listitem: Trowel')
    expect(output).toContain('{name} is "Fern"')
    const [size, start] = [...output.matchAll(/Pin it: npx proofrun (.*) '<json>'/g)].map(([, line]) =>
      line.split(' '),
    )

    const adding = (command: string[], clause: object) => project.cli(...command, JSON.stringify([clause]))
    const items = { role: 'listitem' }
    expect(await adding(size, { find: items, count: 3 })).toMatchObject({
      exitCode: 1,
      output: expect.stringContaining('Trowel'),
    })
    expect(await adding(size, { find: { rol: 'x' }, count: 2 })).toMatchObject({
      exitCode: 1,
      output: expect.stringContaining('"role"'),
    })
    expect(await project.cli(...size, '[{')).toMatchObject({
      exitCode: 2,
      output: expect.stringContaining('JSON'),
    })
    expect(await project.cli('pins', 'add', size[2], '--pin', '[]')).toMatchObject({
      exitCode: 2,
      output: expect.stringContaining('size, first'),
    })
    expect(project.has(PINS)).toBe(false)

    expect((await adding(size, { find: items, count: 2 })).exitCode).toBe(0)
    expect(JSON.parse((await project.cli('pins', 'pending', '--json')).stdout).pending).toMatchObject([
      { criterion: 'first' },
    ])
    project.write({
      'pin.json': `\ufeff${JSON.stringify([{ find: items, are: [{ text: '{name}' }, { text: 'Trowel' }] }])}\r\n`,
    })
    expect((await project.cli(...start.slice(0, -1), '--file', 'pin.json')).exitCode).toBe(0)
    expect(JSON.parse((await project.cli('pins', 'list', '--json')).stdout).pins).toHaveLength(2)

    const second = await project.run(runner, { env: { CI: 'true' } })
    expect(second.exitCode, second.output).toBe(0)
    expect(second.result.ai).toMatchObject({ calls: 0, replayed: 1 })
  })
})
