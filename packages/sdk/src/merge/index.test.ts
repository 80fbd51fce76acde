import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import { eventFile, EventReader, fold, readRun, saveArtifact, sha256, splitFailure } from '@proofrun/results'
import { expect, test } from 'vitest'
import { temporaryFolder, writeRun } from '../../../results/src/testing/folders.ts'
import { PASSED, type RunPlan } from '../../../results/src/testing/logs.ts'
import { mergeRuns } from './index.ts'

const artifactOf = (index: number): string => `artifacts/${sha256(`note ${index}`)}.txt`

/** Two passing shards, `s1` and `s2`, in a folder with no project. */
function twoShards({
  options = {},
  second = {},
}: { options?: Record<string, string[]>; second?: RunPlan } = {}) {
  const root = temporaryFolder()
  const [, last] = [1, 2].map((index) =>
    writeRun(
      (dir) => {
        const evidence = [{ kind: 'attachment', path: saveArtifact(dir, `note ${index}`, 'txt') }]
        const attempts = [
          { outcome: PASSED, events: [{ type: 'attempt.recorded' as const, records: { evidence } }] },
        ]
        const own = index === 2 ? second : {}
        return {
          ...own,
          files: [{ file: `${index}.e2e.ts`, tests: [{ name: `test ${index}`, attempts }] }],
          started: { selection: { profiles: [], options, shard: { index, total: 2 } }, ...own.started },
        }
      },
      { root, runId: `s${index}` },
    ),
  )
  const merge = async (names = ['s1', 's2'], runId?: string) => {
    const { dir, result } = await mergeRuns(names, { cwd: root, runId })
    const said = splitFailure(result.failure).map(({ message }) => message)
    return {
      dir,
      result,
      said: said.join('\n'),
      junit: () => readFileSync(path.join(dir, 'junit.xml'), 'utf8'),
    }
  }
  return { root, second: last!.dir, merge }
}

test('the new run has the artifacts, both reports, and events that fold to its result', async () => {
  const { root, merge } = twoShards()
  const { dir, result } = await merge()
  expect(result).toMatchObject({ status: 'passed', shards: [{ runId: 's1' }, { runId: 's2' }] })
  expect(readdirSync(dir).toSorted()).toEqual(
    expect.arrayContaining(['junit.xml', 'report.html', 'result.json']),
  )
  expect(readFileSync(path.join(dir, artifactOf(2)), 'utf8')).toBe('note 2')
  expect(fold(new EventReader(dir).read())).toEqual(result)
  expect(readRun(path.join(root, '.proofrun/latest')).result).toEqual(result)
})

test('finds shards in a folder, past a copy of latest and an earlier merge', async () => {
  const { root, second, merge } = twoShards()
  await merge()
  cpSync(path.join(root, '.proofrun/runs'), path.join(root, 'got/job/.proofrun/runs'), { recursive: true })
  cpSync(second, path.join(root, 'got/job/.proofrun/latest'), { recursive: true })
  expect((await merge(['got'])).result).toMatchObject({ status: 'passed', counts: { passed: 2 } })
})

test.each<[string, (dir: string) => void]>([
  ['s2 could not be merged. There is no run', (dir) => rmSync(dir, { recursive: true })],
  ['It has no events/main.jsonl', (dir) => rmSync(path.join(dir, 'events'), { recursive: true })],
  ['the event log is damaged', (dir) => appendFileSync(eventFile(dir, '1'), '{oops\n')],
  ['some events were lost', (dir) => rmSync(eventFile(dir, '1'))],
  ['(s2) has 1 missing or damaged artifact', (dir) => rmSync(path.join(dir, artifactOf(2)))],
  ['(s2) has 1 missing or damaged artifact', (dir) => writeFileSync(path.join(dir, artifactOf(2)), 'no')],
])('a damaged shard gives a run with an error: %s', async (message, damage) => {
  const { second, merge } = twoShards()
  damage(second)
  const { result, said, junit } = await merge()
  expect([result.exitCode, said]).toEqual([2, expect.stringContaining(message)])
  expect(junit()).toContain('<error')
})

test.each([artifactOf(2), 'artifacts'])('does not follow a link at %s', async (name) => {
  const { root, second, merge } = twoShards()
  cpSync(path.join(second, name), path.join(root, 'outside'), { recursive: true })
  rmSync(path.join(second, name), { recursive: true })
  symlinkSync(path.join(root, 'outside'), path.join(second, name))
  const { dir, result } = await merge()
  expect([result.exitCode, existsSync(path.join(dir, artifactOf(2)))]).toEqual([2, false])
})

test('names a shard that is still running', async () => {
  const { second, merge } = twoShards({ second: { killed: true, started: { pid: process.pid } } })
  const later = new Date(Date.now() + 3_600_000)
  utimesSync(eventFile(second, 'main'), later, later)
  const { result, said } = await merge()
  expect([result.exitCode, said]).toEqual([2, expect.stringMatching(/^Shard 2 of 2 \(s2\).*still running/)])
})

test('a name of update-baselines must match a test of some shard', async () => {
  const merged = (...names: string[]) => twoShards({ options: { 'update-baselines': names } }).merge()
  expect((await merged('test 1', 'test 2')).result.exitCode).toBe(0)
  expect((await merged('test 1', 'test 3')).said).toContain('update-baselines names "test 3"')
})

test("runs the project's reporters without its secrets, and one that throws fails the run", async () => {
  const { root, merge } = twoShards()
  writeFileSync(
    path.join(root, 'proofrun.config.mjs'),
    `let ended = 0
    const onEvent = ({ type }) => { if (type === 'attempt.ended') ended++ }
    const onEnd = ({ result }) => { throw new Error(ended + ' ' + result.status) }
    export default { secrets: { env: ['NOT_SET_HERE'] }, reporters: [{ name: 'mine', onEvent, onEnd }] }`,
  )
  const { result, said } = await merge()
  expect([result.exitCode, said]).toEqual([2, 'The reporter "mine" failed: 2 passed'])
})

test('a broken config fails the run, which gets the default reports', async () => {
  const { root, merge } = twoShards()
  writeFileSync(path.join(root, 'proofrun.config.mjs'), "export default { retries: 'two' }")
  const { result, junit } = await merge()
  expect([result.exitCode, result.counts.passed]).toEqual([2, 2])
  expect(junit()).toMatch(/<error[^>]*retries/)
})

test('never overwrites a run, and writes none with no shard or a bad id', async () => {
  const { root, second, merge } = twoShards()
  await expect(merge(['no/where'])).rejects.toThrow('There is no shard to merge. no/where could not')
  await expect(merge(undefined, '../out')).rejects.toThrow('The option run-id')
  expect(readdirSync(path.join(root, '.proofrun/runs'))).toEqual(['s1', 's2'])
  expect((await merge(undefined, 's2')).said).toContain('A run named "s2" already exists')
  expect(readRun(second).result.selection.shard).toEqual({ index: 2, total: 2 })
})
