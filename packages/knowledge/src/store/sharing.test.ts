import { execFile } from 'node:child_process'
import path from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { currentBuild, resolveBuild } from '../builds.ts'
import { decide } from '../decisions.ts'
import { activate, candidate, change, git, receipts, temporaryFolder, V2 } from '../testing/store.ts'
import { loadKnowledge } from './load.ts'
import { idOf } from './record-file.ts'

function commit(root: string): void {
  git(root, 'add', '-A')
  git(root, 'commit', '--allow-empty', '-m', 'change')
}

test('two branches that learn, count and decide merge without a conflict, the same either way round', () => {
  const root = temporaryFolder()
  git(root, 'init', '-b', 'left')
  const [old, unwanted] = activate(root, candidate('Old'), candidate('Unwanted'))
  commit(root)
  git(root, 'branch', 'right')
  const [both, gone] = [candidate('Both'), candidate('Gone')]
  for (const side of ['right', 'left']) {
    git(root, 'switch', side)
    change(root, {
      run: side,
      build: { tag: 'v2', ordinal: side === 'left' ? 2 : 5 },
      candidates: [{ ...both, text: `As seen on the ${side}` }, gone, candidate(side)],
      entries: [
        { type: 'outcome', record: old, outcome: 'helpful' },
        ...receipts(idOf(both), side === 'left' ? 'canary' : 'replay'),
      ],
    })
    decide(root, { type: 'forget', record: unwanted, operationId: 'the same on both' })
    if (side === 'left') decide(root, { type: 'forget', record: idOf(gone) })
    commit(root)
  }
  const left = git(root, 'rev-parse', 'HEAD')
  git(root, 'merge', 'right', '-m', 'merge')
  const merged = loadKnowledge(root)
  git(root, 'switch', 'right')
  git(root, 'merge', left, '-m', 'merge')
  expect(loadKnowledge(root)).toEqual(merged)

  const byTitle = Object.fromEntries(merged.records.map((record) => [record.title, record]))
  expect(merged.records.map(({ title }) => title).toSorted()).toEqual(['Both', 'Old', 'left', 'right'])
  expect(byTitle.Both).toMatchObject({
    status: 'active',
    from: V2,
    learned: [{ run: 'right' }, { run: 'left' }],
  })
  expect(byTitle.Old.trust.counts.helpful).toBe(2)
  expect(merged.damaged).toEqual([])
}, 60_000)

test('processes that write and read at once lose nothing, and never see half a file', async () => {
  const root = temporaryFolder()
  const source = path.resolve(import.meta.dirname, '..')
  const script = `
    const jiti = require('jiti').createJiti(${JSON.stringify(source)}, {
      alias: { '@proofrun/results': ${JSON.stringify(path.resolve(source, '../../results/src/index.ts'))} },
    })
    const { loadKnowledge } = jiti(${JSON.stringify(`${source}/store/load.ts`)})
    const { writeChanges } = jiti(${JSON.stringify(`${source}/store/write.ts`)})
    const fs = require('node:fs')
    const [root, name, record, lesson] = process.argv.slice(1)
    // Each reads before any writes, so all three find the lesson new.
    let knowledge = loadKnowledge(root)
    fs.writeFileSync(root + '/' + name + '.ready', '')
    while (fs.readdirSync(root).filter((file) => file.endsWith('.ready')).length < 3) {
      if (process.uptime() > 100) throw new Error('Another process never started')
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)
    }
    for (let round = 0; round < 20; round++) {
      const entries = [{ type: 'outcome', record, outcome: 'confirmed' }]
      writeChanges(root, knowledge, { build: { tag: 'v1', ordinal: 1 }, run: name + round, candidates: [JSON.parse(lesson)], entries })
      knowledge = loadKnowledge(root)
      if (knowledge.damaged.length > 0) throw new Error(JSON.stringify(knowledge.damaged))
    }`
  const lesson = candidate('Shared')
  await Promise.all(
    ['a', 'b', 'c'].map((name) =>
      promisify(execFile)(process.execPath, ['-e', script, root, name, idOf(lesson), JSON.stringify(lesson)]),
    ),
  )
  const { records } = loadKnowledge(root)
  expect(records).toMatchObject([{ id: idOf(lesson), trust: { counts: { confirmed: 60 } } }])
  expect(records[0].files).toHaveLength(3)
}, 120_000)

test('a commit is the same build in a shallow clone, and a new tag comes after all that is known', () => {
  const [root, clone] = [temporaryFolder(), temporaryFolder()]
  git(root, 'init')
  expect(currentBuild(root, []).tag).toBe('unversioned')
  commit(root)
  const first = currentBuild(root, [])
  commit(root)
  const second = currentBuild(root, [first])
  expect(second.tag).toBe(git(root, 'rev-parse', 'HEAD').slice(0, 12))
  expect(second.ordinal).toBeGreaterThan(first.ordinal)
  git(root, 'clone', '--depth', '1', `file://${root}`, clone)
  expect(currentBuild(clone, [first])).toEqual(second)
  expect(resolveBuild(root, [first], 'HEAD~1')).toEqual(first)
  expect(resolveBuild(root, [first], first.tag.slice(0, 7))).toEqual(first)
  expect(() => resolveBuild(root, [first], '--all')).toThrow('No knowledge was recorded')

  const future = { tag: 'v1', ordinal: 9e10 }
  expect(currentBuild(root, [future], 'v1')).toEqual(future)
  expect(currentBuild(root, [future], 'v2').ordinal).toBeGreaterThan(future.ordinal)
}, 60_000)

test('without git or a tag, the build is never older than a known one', () => {
  const root = temporaryFolder()
  const unversioned = { tag: 'unversioned', ordinal: 1 }
  expect(currentBuild(root, [unversioned])).toEqual(unversioned)
  expect(currentBuild(root, [unversioned, V2]).ordinal).toBeGreaterThan(V2.ordinal)
})
