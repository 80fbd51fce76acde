import { existsSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { RUNNERS } from '../harness/index.ts'
import { copyOf, EXAMPLES } from './copy.ts'

/** Each example has one fixed port, so one with a test file of its own cannot run here as well. */
const examples = readdirSync(EXAMPLES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .filter((name) => !existsSync(path.join(import.meta.dirname, `${name}.test.ts`)))

describe.each(examples)('examples/%s', (name) => {
  test.each(RUNNERS)('passes under %s', async (runner) => {
    const run = await copyOf(name).run(runner)
    expect(run.exitCode, run.output).toBe(0)
    expect(run.result).toMatchObject({ status: 'passed', complete: true, runner: { name: runner } })
    expect(run.result.counts.passed).toBeGreaterThan(0)
  })
})
