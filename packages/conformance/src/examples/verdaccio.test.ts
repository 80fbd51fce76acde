import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { junitVerdicts, type Outcome, type Project, RUNNERS } from '../harness/index.ts'
import { copyOf } from './copy.ts'

// The two tests share the example's port, so they must stay in one file.

const CI = { CI: '1' }

async function expectWholeSuite(project: Project, run: Outcome, runner: string): Promise<void> {
  expect(run.exitCode, run.output).toBe(0)
  expect(run.result).toMatchObject({
    status: 'passed',
    complete: true,
    runner: { name: runner },
    counts: { passed: 23, skipped: 17, failed: 0, error: 0, notRun: 0, inconclusive: 0 },
    ai: { calls: 0, replayed: 5 },
  })
  const verdicts = Object.values(junitVerdicts(run.junit)).map((each) => each.join() || 'passed')
  expect(verdicts.toSorted()).toEqual([...Array(23).fill('passed'), ...Array(17).fill('skipped')])

  const signIns = run.tests.flatMap(({ setup, name }): string[] => (setup ? [name] : []))
  expect(signIns.toSorted((a, b) => a.localeCompare(b))).toEqual(['signin [maintainer]', 'signin [reader]'])
  const screenshots = run.tests.flatMap((each) => each.screenshots ?? [])
  expect(screenshots).toMatchObject([{ status: 'matched' }, { status: 'matched' }])

  const cleanups = run.tests.flatMap((each) => each.cleanups ?? [])
  expect(cleanups.map(({ status }) => status)).toEqual(Array(4).fill('passed'))
  expect(run.result.leftovers).toBeUndefined()
  expect(JSON.parse((await project.cli('cleanup', '--json')).stdout)).toMatchObject({ leftovers: [] })

  const logs = run.tests.flatMap(({ diagnostics }) => diagnostics?.network?.path ?? [])
  const hosts = logs.flatMap((file) => run.read(file).match(/(?<="url": ?"(?:http|ws)s?:\/\/)[^/"]+/g) ?? [])
  expect(new Set(hosts)).toEqual(new Set(['127.0.0.1:4330']))
}

/** What the registry held when it last stopped. */
const storedBy = (project: Project): string[] =>
  readdirSync(project.path('.proofrun/verdaccio/storage')).toSorted()
const SEEDED = ['.verdaccio-db.json', '@internal', '@staff', 'sundial', 'trowel', 'twine']

test.runIf(RUNNERS.includes('vitest'))('examples/verdaccio passes as two Vitest shards, merged', async () => {
  const project = copyOf('verdaccio')
  for (const index of [1, 2]) {
    const shard = await project.run('vitest', {
      args: [`--shard=${index}/2`],
      env: { ...CI, PROOFRUN_RUN_ID: `shard-${index}` },
    })
    expect(shard.exitCode, shard.output).toBe(0)
    expect(shard.result.counts.passed).toBeGreaterThan(0)
    expect(storedBy(project)).toEqual(SEEDED)
  }

  const merged = await project.cli('merge', 'shard-1', 'shard-2')
  // Each profile has one sign-in, because the second shard starts from the logins that the first saved.
  await expectWholeSuite(project, merged, 'vitest')
  expect(merged.result.shards).toMatchObject([{ runId: 'shard-1' }, { runId: 'shard-2' }])
})

test.runIf(RUNNERS.includes('jest'))('examples/verdaccio passes under Jest', async () => {
  const project = copyOf('verdaccio')
  await expectWholeSuite(project, await project.run('jest', { env: CI }), 'jest')
  expect(storedBy(project)).toEqual(SEEDED)
})
