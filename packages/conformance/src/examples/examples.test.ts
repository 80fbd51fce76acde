import { cpSync, readdirSync, rmSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { CHECKOUT, Project, RUNNERS } from '../harness/index.ts'

const EXAMPLES = path.join(CHECKOUT, 'examples')

/** The example as it is, but for its dependencies, which come from the installation under test. */
function copyOf(name) {
  const project = new Project({})
  rmSync(project.dir, { recursive: true })
  cpSync(path.join(EXAMPLES, name), project.dir, {
    recursive: true,
    filter: (file) => !['node_modules', '.proofrun'].includes(path.basename(file)),
  })
  return project
}

const examples = readdirSync(EXAMPLES, { withFileTypes: true }).filter((entry) => entry.isDirectory())

describe.each(examples.map(({ name }) => name))('examples/%s', (name) => {
  test.each(RUNNERS)('passes under %s', async (runner) => {
    const run = await copyOf(name).run(runner)
    expect(run.exitCode, run.output).toBe(0)
    expect(run.result).toMatchObject({ status: 'passed', complete: true, runner: { name: runner } })
    expect(run.result.counts.passed).toBeGreaterThan(0)
  })
})
