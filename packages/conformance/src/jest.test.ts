import { readdirSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { config, e2e, type Files, lineOf, majorOf, type Outcome, Project, RUNNERS } from './harness/index.ts'

const wired = (jest: string, options = '{}'): Files => ({
  'jest.config.cjs': `module.exports = require('proofrun/jest').withProofrun(${jest}, ${options})`,
})
const passing = (title: string): string => e2e(`test('${title}', () => expect(1).toBe(1))`)
const statuses = (run: Outcome): Record<string, string> =>
  Object.fromEntries(run.tests.map(({ name, status }) => [name, status]))

const MODULES: Files = {
  'tsconfig.json': '{ "compilerOptions": { "useDefineForClassFields": false } }',
  'lib/size.ts': 'export enum Size { Small = 1 }\nexport class Box { size?: Size }\nexport default []',
  'node_modules/esm-only/package.json': '{ "type": "module", "exports": { "import": "./index.js" } }',
  'node_modules/esm-only/index.js': 'export default 7',
  'a.e2e.ts': e2e(`
import seven from 'esm-only'
import seen, { Box, Size } from './lib/size.js'
const __filename = import.meta.url
test('typed', async () => {
  expect(() => { Object.freeze({ a: 1 }).a = 2 }).toThrow(TypeError)
  expect<number>(seen.push(Size.Small)).toBe(1)
  expect(Object.keys(new Box())).toEqual([])
  expect([seven, (await import('./lib/size')).Size.Small]).toEqual([7, 1])
  expect(__filename).toMatch(/a.e2e.ts$/)
})`),
  'b.e2e.mts': e2e("import seen from './lib/size.ts'\ntest('mts', () => expect(seen.push(1)).toBe(1))"),
  'c.e2e.mjs': e2e("import seen from './lib/size.ts'\ntest('mjs', () => expect(seen.push(1)).toBe(1))"),
}

const PLACES = e2e(`
import { explode } from './explode'
interface Unused { a: 1 }
test.describe('group', () => {
  test('steps', async ({ page }) => {
    await test.step('outer', async () => { await page.setContent('<h1>Hi</h1>') })
    await expect(page.getByRole('heading')).toHaveText('Bye', { timeout: 50 })
  })
  test.for([1])('row %s', (row: number) => { expect(row).toBe(2) })
})
test('helper', () => explode())
test('skips itself', () => test.skip(true, 'not today'))
test('values cross the sandbox', async ({ page }) => {
  const value = await page.evaluate(() => ({ list: [{ at: new Date(0) }] }))
  expect(value).toStrictEqual({ list: [{ at: new Date(0) }] })
  expect([value instanceof Object, value.list instanceof Array, value instanceof Error]).toEqual([true, true, false])
  const failing = () => page.evaluate(() => { throw new Error('in the page') })
  await expect(failing()).rejects.toThrow('in the page')
  const error = await failing().catch((thrown) => thrown)
  expect([error instanceof Error, error instanceof class extends Error {}]).toEqual([true, false])
  expect(() => new URL('no')).toThrow(TypeError)
  expect(() => process.exit(0)).toThrow('process.exit')
})`)

describe.skipIf(!RUNNERS.includes('jest'))('jest', () => {
  test.for([
    ['commonjs', ''],
    ['module', ''],
    ['module', '--experimental-vm-modules'],
  ])('loads TypeScript afresh for each file in a %s project %s', async ([type, NODE_OPTIONS]) => {
    const project = new Project({ ...MODULES, 'package.json': JSON.stringify({ type }) })
    const run = await project.run('jest', { args: ['-i'], env: { NODE_OPTIONS } })
    expect(statuses(run), run.output).toEqual({ typed: 'passed', mts: 'passed', mjs: 'passed' })
    expect(run.exitCode, run.output).toBe(0)
  })

  test("reports at the user's own line and column, and keeps stdout for --json", async () => {
    const project = new Project({
      'a.e2e.ts': PLACES,
      'explode.ts': 'export function explode(): never {\n  throw new RangeError("boom")\n}',
      'foreign.e2e.ts': "it('is not ours', () => require('node:fs').writeFileSync('ran', ''))",
      'group.e2e.ts': e2e("describe.skip('theirs', () => test('ours', () => expect(1).toBe(1)))"),
      'hook.e2e.ts': e2e(
        "test('ours', () => expect(1).toBe(1))\nafterEach(() => { throw new Error('unseen') })",
      ),
      'syntax.e2e.ts': e2e('const a: = 1'),
    })
    const run = await project.run('jest', { args: ['-i', '--json', '--testLocationInResults', '--coverage'] })
    const at = (text: string, column: number): object => ({ line: lineOf(PLACES, text), column })
    expect(run.test('steps')).toMatchObject({
      location: at("'steps'", 3),
      failure: { class: 'check_failed', location: at('toHaveText', 45) },
    })
    expect(run.test('helper').failure?.location).toEqual({ file: 'explode.ts', line: 2, column: 9 })
    expect(run.test('values cross the sandbox').failure).toBeUndefined()
    expect(run.result.files.slice(1).map(({ failure }) => failure)).toMatchObject([
      ...['foreign', 'group', 'hook'].map(() => ({
        class: 'collection_failed',
        message: expect.stringContaining("Jest's own functions"),
      })),
      { class: 'collection_failed', location: { file: 'syntax.e2e.ts', line: 2, column: 10 } },
    ])
    expect([run.exitCode, project.has('ran')]).toEqual([1, false])
    expect(run.output).not.toContain('failed to exit gracefully')

    const json = JSON.parse(run.stdout) as { testResults: { assertionResults: object[] }[] }
    expect(json).toMatchObject({ numFailedTests: 3, numPassedTests: 1, numPendingTests: 1 })
    expect(json.testResults.flatMap((file) => file.assertionResults)[0]).toMatchObject({
      fullName: 'group steps',
      location: at("'steps'", 3),
    })

    if (!RUNNERS.includes('vitest')) return
    const places = ({ tests }: Outcome): unknown =>
      tests.map(({ testId, status, location, failure, steps }) => ({
        testId,
        status,
        places: [location, failure?.location, ...steps.map((step) => step.location)],
      }))
    expect(places(run)).toEqual(places(await project.run('vitest', { args: ['a.e2e'] })))
  })

  test("takes aliases and transforms from an async config and its preset, but not the unit tests' set-up", async () => {
    const project = new Project({
      ...wired(`async () => ({
        rootDir: 'src', preset: '../preset.js', testTimeout: 1, verbose: true, automock: false,
        moduleNameMapper: { '^@/(.*)$': '<rootDir>/$1' }, testResultsProcessor: '<rootDir>/../processor.js',
      })`),
      'preset.js': `module.exports = {
        setupFiles: [__dirname + '/setup.js'], fakeTimers: { enableGlobally: true }, testRegex: 'unit.js$',
        transform: { '[.]txt$': __dirname + '/text.js', '[.]ts$': 'babel-jest' },
      }`,
      'src/babel.config.js': `module.exports = { plugins: [() => ({
        visitor: { StringLiteral({ node }) { if (node.value === 'plain') node.value = 'from Babel' } },
      })] }`,
      'setup.js': 'globalThis.setUp = true',
      'text.js': "exports.process = (text) => ({ code: 'module.exports = ' + JSON.stringify(text) })",
      'processor.js': "module.exports = (all) => (console.log('processed', all.numTotalTests), all)",
      'src/word.txt': 'hello',
      'src/babel.ts': "export default 'plain'",
      'src/a.unit.js': "test('kept: fails', () => expect(setUp).toBe(false))",
      'e2e/a.e2e.ts': e2e(`
import word from '@/word.txt'
import babel from '@/babel'
enum Wait { Ms = 20 }
test.describe('kept', () => {
  test('imports', async () => {
    await new Promise((resolve) => setTimeout(resolve, Wait.Ms))
    expect([word, babel, globalThis.setUp]).toEqual(['hello', 'from Babel', undefined])
  })
  test('leaks', async () => {
    void Promise.reject(new Error('nobody waits'))
    expect(await new Promise((resolve) => setTimeout(resolve, Wait.Ms, 1))).toBe(1)
  })
})
test('left out', () => expect(1).toBe(2))`),
    })
    const run = await project.run('jest', { cwd: 'e2e', args: ['-t', '^KEPT', '--reporters=summary'] })
    expect(statuses(run), run.output).toEqual({ imports: 'passed', leaks: 'passed' })
    expect(run.result.files[0]?.failure?.message).toContain('nobody waits')
    expect(run.result.exitCode).toBe(2)
    expect(run.exitCode).toBe(1)
    expect(run.output).toMatch(/Ran all test suites[^]*\.proofrun[^]*processed 4/)
    expect(run.output).not.toContain('Validation Warning')
  })

  test('survives workers that die, and never runs their files again', async () => {
    const dying = (how: string): string =>
      e2e(`
import { appendFileSync } from 'node:fs'
test('${how}', () => {
  appendFileSync('starts', 'x')
  process.${how}
})`)
    const project = new Project({
      'a.e2e.ts': dying('reallyExit(3)'),
      'b.e2e.ts': dying('kill(process.pid, 9)'),
      'c.e2e.ts': passing('lives'),
    })
    const run = await project.run('jest', { args: ['-i'] })
    expect(Object.values(statuses(run)), run.output).toEqual(['error', 'error', 'passed'])
    expect([run.exitCode, project.read('starts')]).toEqual([2, 'xx'])
  })

  test('--bail stops at the failure, and still finishes the run', async () => {
    const failing = e2e("test('fails', () => expect(1).toBe(2))\ntest('next', () => expect(1).toBe(1))")
    const run = await new Project({ 'a.e2e.ts': failing, 'b.e2e.ts': failing }).run('jest', {
      args: ['-i', '--bail'],
    })
    const logs = readdirSync(`${run.dir}/events`).map((name) => run.read(`events/${name}`))
    expect(logs.join('').match(/"file\.started"/g)).toHaveLength(1)
    expect(run.tests.map(({ status }) => status)).toEqual(['failed', 'not_run'])
    expect([run.exitCode, run.result.status]).toEqual([1, 'failed'])
    expect(readdirSync(run.dir)).toContain('report.html')
  })

  test('an empty shard writes a run that passes, and a listing writes none', async () => {
    const project = new Project({ 'a.e2e.ts': passing('the one test') })
    const canCollect = majorOf('jest') >= 30
    const listed = await project.run('jest', { args: [canCollect ? '--collectTests' : '--listTests'] })
    expect(listed.output).toContain(canCollect ? 'the one test' : 'a.e2e.ts')
    expect([listed.exitCode, listed.hasRun]).toEqual([0, false])
    const run = await project.run('jest', { args: ['--shard=2/2'] })
    expect(run.result).toMatchObject({ status: 'passed', selection: { shard: { index: 2, total: 2 } } })
    expect(run.exitCode).toBe(0)
  })

  test('a project of your own list can wait to be asked for, and a bad config is printed', async () => {
    const project = new Project({
      'jest.config.cjs': `const { proofrunProject } = require('proofrun/jest')
        module.exports = { projects: [{ displayName: 'unit' }, proofrunProject({ name: 'web', auto: false })] }`,
      'proofrun.config.ts': config('retrys: 1'),
      'a.test.js': "test('unit', () => {})",
      'a.e2e.ts': passing('asked for'),
    })
    const unasked = await project.run('jest')
    expect([unasked.exitCode, unasked.hasRun]).toEqual([0, false])
    const asked = await project.run('jest', { args: ['--selectProjects', 'web'] })
    expect(asked.output).toContain('retrys')
    expect(asked.exitCode).toBe(2)
  })

  test('watch mode outlives a bad config, and a run does not start the next', async () => {
    const project = new Project({ 'proofrun.config.ts': config('retrys: 1'), 'a.e2e.ts': passing('watched') })
    const jest = project.start('jest', { args: ['--watchAll'] })
    const summaries = (count: number): Promise<void> =>
      vi.waitFor(
        () => expect(jest.output().split('Ran all test suites'), jest.output()).toHaveLength(count + 1),
        60_000,
      )
    try {
      await summaries(1)
      expect(jest.output()).toMatch(/FAIL[^]*retrys/)
      project.write({ 'proofrun.config.ts': config('retries: 1') })
      await summaries(2)
      await new Promise((resolve) => setTimeout(resolve, 1000))
      expect(jest.output()).toMatch(/Tests: +1 passed/)
      expect(project.runDirs()).toHaveLength(2)
    } finally {
      jest.child.kill('SIGTERM')
      await jest.ended
    }
  })
})
