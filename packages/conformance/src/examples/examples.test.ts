import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { RUNNERS } from '../harness/index.ts'
import { copyOf, EXAMPLES } from './copy.ts'

const examples = readdirSync(EXAMPLES, { withFileTypes: true }).filter((entry) => entry.isDirectory())

describe.each(examples.map(({ name }) => name))('examples/%s', (name) => {
  test.each(RUNNERS)('passes under %s', async (runner) => {
    const run = await copyOf(name).run(runner)
    expect(run.exitCode, run.output).toBe(0)
    expect(run.result).toMatchObject({ status: 'passed', complete: true, runner: { name: runner } })
    expect(run.result.counts.passed).toBeGreaterThan(0)
  })
})
