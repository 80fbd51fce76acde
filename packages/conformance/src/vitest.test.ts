import { describe, expect, test } from 'vitest'
import { e2e, Project, RUNNERS } from './harness/index.ts'

const passing = (title) => e2e(`test('${title}', () => expect(1).toBe(1))`)
const wired = (options, rest = '') =>
  `import { proofrun, proofrunProject } from 'proofrun/vitest'\nexport default { plugins: [${options}], ${rest} }`
const UNIT = "import { expect, test } from 'vitest'\ntest('unit', () => expect(1).toBe(1))"

describe.runIf(RUNNERS.includes('vitest'))('vitest', () => {
  test("e2e files keep the config's aliases and plugins, and none of its test settings", async () => {
    const plugin =
      "{ name: 'text', transform: (code, id) => id.endsWith('.leaf') ? `export default ${JSON.stringify(code)}` : undefined }"
    const project = new Project({
      'vitest.config.mts': wired(
        `proofrun(), ${plugin}`,
        "resolve: { alias: { '@': import.meta.dirname + '/src' } }, test: { pool: 'threads', testTimeout: 1, retry: 3, sequence: { concurrent: true, shuffle: true } }",
      ),
      'src/word.leaf': 'fern',
      'a.e2e.ts': e2e(`
import word from '@/word.leaf'
import { isMainThread } from 'node:worker_threads'
const order: number[] = []
for (const index of [0, 1, 2, 3, 4]) test('test ' + index, async () => {
  await new Promise((resolve) => setTimeout(resolve, 20))
  expect([word, isMainThread, order.push(index)]).toEqual(['fern', true, index + 1])
})`),
    })
    const run = await project.run('vitest', { args: ['--reporter=tap-flat'] })
    expect(run.result.counts).toMatchObject({ passed: 5, failed: 0 })
    // A program reads this stream, so our summary keeps out of it.
    expect(run.stdout).toMatch(/^TAP version 13\n1\.\.5\n(?:ok .*\n){5}\s*$/)
    expect(run.exitCode).toBe(0)
  })

  test('`vitest list` names the tests, and runs nothing', async () => {
    const project = new Project({
      'a.e2e.ts': e2e(
        "test.describe('group', () => { for (const n of [1, 2]) test('row ' + n, () => { throw new Error('ran') }) })",
      ),
    })
    const run = await project.run('vitest', { args: ['list', '--no-static-parse'] })
    expect(run.output).toContain('a.e2e.ts > group > row 2')
    expect([run.exitCode, run.hasRun]).toEqual([0, false])
  })

  test('with auto: false the files run only when they are asked for', async () => {
    const project = new Project({
      'vitest.config.mts': wired('proofrun({ auto: false })'),
      'a.e2e.ts': passing('a'),
      'u.test.ts': UNIT,
    })
    expect(await project.run('vitest')).toMatchObject({ exitCode: 0, hasRun: false })
    for (const args of [['--project', 'e2e'], ['a.e2e.ts']]) {
      expect((await project.run('vitest', { args })).result.counts.passed).toBe(1)
    }
  })

  test('in a monorepo each package gets a run of its own, wired in either way', async () => {
    const project = new Project({
      'vitest.config.mts': wired(
        '',
        "test: { projects: ['shop', proofrunProject({ name: 'admin', config: 'admin/proofrun.config.ts' })] }",
      ),
      'shop/package.json': '{ "name": "shop" }',
      'shop/vitest.config.mts': wired('proofrun()', "test: { include: ['*.{test,e2e}.ts'] }"),
      'shop/a.e2e.ts': passing('in the shop'),
      'shop/u.test.ts': UNIT,
      'admin/proofrun.config.ts': 'export default {}',
      'admin/b.e2e.ts': passing('in the admin'),
    })
    const run = await project.run('vitest')
    expect(run.output).toMatch(/Tests +3 passed \(3\)/)
    const ids = ['shop', 'admin'].map(
      (name) => JSON.parse(project.read(`${name}/.proofrun/latest/result.json`)).files[0].tests[0].testId,
    )
    expect(ids).toEqual(['a.e2e.ts > in the shop', 'b.e2e.ts > in the admin'])
    expect(run.exitCode).toBe(0)
  })

  test("a test, group or hook declared with Vitest's own function fails its file", async () => {
    const project = new Project({
      'a.e2e.ts': UNIT,
      'b.e2e.ts': e2e(
        "import { describe, it } from 'vitest'\ntest('ours', () => expect(1).toBe(1))\ndescribe('theirs', () => it('x', () => {}))",
      ),
      'c.e2e.ts': e2e(
        "import { afterEach } from 'vitest'\ntest('ours', () => expect(1).toBe(1))\nafterEach(() => { throw new Error('unseen') })",
      ),
    })
    const run = await project.run('vitest')
    expect(run.result.files.map((file) => file.failure?.message)).toEqual(
      Array(3).fill(expect.stringContaining("Vitest's own functions")),
    )
    expect(run.exitCode).toBe(2)
  })
})
