import { describe, expect, test } from 'vitest'
import { e2e, Project, RUNNERS } from './harness/index.ts'

const UNIT = `
test('adds', () => {
  require('node:fs').writeFileSync('seen.json', JSON.stringify({
    variables: Object.keys(process.env).filter((name) => /proofrun|from_config/i.test(name)),
    globals: Object.getOwnPropertySymbols(globalThis).map(String).filter((name) => /proofrun/i.test(name)),
    setUp: globalThis.setUp,
  }))
  expect(1 + 1).toBe(Number(process.env.SUM))
})`

const VITEST = "test: { globals: true, setupFiles: ['./setup.js'], include: ['**/*.{test,e2e}.*'] }"
const JEST = "{ setupFiles: ['./setup.js'], testMatch: ['**/*.{test,e2e}.*'] }"

const files = {
  'sum.test.js': UNIT,
  'setup.js': 'globalThis.setUp = true',
  'shop.e2e.ts': e2e("test('has no set-up file', () => expect(globalThis.setUp).toBeUndefined())"),
  'vitest.config.mts': `import { proofrun } from 'proofrun/vitest'\nexport default { plugins: [proofrun()], ${VITEST} }`,
  'jest.config.cjs': `module.exports = require('proofrun/jest').withProofrun(${JEST})`,
}
const withoutTimes = (output) =>
  output.replaceAll(/^.*(?:RUN|Start at|Duration|Time:).*$| ?\(?[\d.]+ ?m?s\)?/gm, '')

describe.each(RUNNERS)('%s', (runner) => {
  test('a run of unit tests prints and sees what it would without Proofrun', async () => {
    const loud =
      "require('node:fs').writeFileSync('loaded', ''); process.env.FROM_CONFIG = '1'; export default { bad: 1 }"
    const wired = new Project({ ...files, 'proofrun.config.ts': loud })
    const plain = new Project({
      ...files,
      'vitest.config.mts': `export default { ${VITEST} }`,
      'jest.config.cjs': `module.exports = ${JEST}`,
    })
    for (const [SUM, exitCode] of [
      ['2', 0],
      ['3', 1],
    ] as const) {
      const ours = await wired.run(runner, { args: ['sum'], env: { SUM } })
      const theirs = await plain.run(runner, { args: ['sum'], env: { SUM } })
      expect(ours.exitCode, ours.output).toBe(exitCode)
      expect(withoutTimes(ours.output).replace(' in 2 projects', '')).toBe(withoutTimes(theirs.output))
    }
    expect(JSON.parse(wired.read('seen.json'))).toEqual({ variables: [], globals: [], setUp: true })
    expect([wired.has('.proofrun'), wired.has('loaded')]).toEqual([false, false])
  })

  test('in a run of both, each file runs once, and a unit failure decides the exit code alone', async () => {
    const project = new Project(files)
    const run = await project.run(runner, { env: { SUM: '3' } })
    expect(run.output).toMatch(/Tests:? +1 failed[ |,]+1 passed/)
    expect(run.result).toMatchObject({ status: 'passed', exitCode: 0, counts: { passed: 1 } })
    expect(run.exitCode).toBe(1)
  })
})
