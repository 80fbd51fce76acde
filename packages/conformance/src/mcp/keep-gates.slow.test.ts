// The gates of write_test that need real runs.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { config, e2e, Project, RUNNERS, until } from '../harness/index.ts'
import { type Agent, connect } from './agent.ts'

const FILE = 'e2e/new/a.e2e.ts'
const ROWS = 'e2e/rows.e2e.ts'
const rows = (list: string) =>
  e2e(`
test.fixme('one day', () => {})
test('elsewhere', () => { test.skip(process.pid > 0, 'not here') })
test.for(${list})('row %s', (row) => { expect(row).toBeDefined() })`)
const passing = (body = '', options = '{}') =>
  e2e(`import fs from 'node:fs'\ntest('a', ${options}, async ({}, info) => { ${body}; expect(1).toBe(1) })`)

const app = createServer((_request, response) => response.end('Demo'))
let project: Project
let agent: Agent

beforeAll(async () => {
  await once(app.listen(0, '127.0.0.1'), 'listening')
  const { port } = app.address() as AddressInfo
  project = new Project({
    'proofrun.config.ts': config('retries: 1, requireAssertions: false'),
    'profiles.yaml': `profiles:\n  - { id: demo, env: demo, baseURL: "http://127.0.0.1:${port}" }`,
    [ROWS]: rows('[1, 2]'),
  })
  const env = { PROOFRUN_ALLOW_WRITES: 'demo', PROOFRUN_UPDATE_BASELINES: 'all', PROOFRUN_GREP: 'nothing' }
  agent = await connect(project, 'stdio', env)
})
afterAll(() => agent.leave().finally(() => app.close()))

async function write(source: string, more: object = {}, by = agent) {
  return (await by.finish('write_test', { file: FILE, source, request: 'A test', env: 'demo', ...more })).data
}

test.for([
  ['passes on a retry', passing('expect(info.retry).toBe(1)'), 'first-run', 'only on a retry'],
  ['passes once', passing("fs.writeFileSync('once', '', { flag: 'wx' })"), 'second-run', 'EEXIST'],
  ['asserts nothing', `${passing()}\ntest('b', () => {})`, 'assertion', '"b" made no assertion'],
  ['skips itself', `${passing()}\ntest('b', () => test.skip())`, 'first-run', 'was skipped'],
  ['is expected to fail', passing('test.fail(); expect(1).toBe(2)'), 'first-run', 'expected failure'],
  ['is never declared', `${passing()}\nif (!process.pid) test('b', () => {})`, 'first-run', 'did not run'],
  ['does not load', `import './gone'\n${passing()}`, 'first-run', 'gone'],
])('a test that %s is refused, and leaves nothing', async ([, source, gate, reason]) => {
  const written = await write(source!)
  expect(written).toMatchObject({ kept: false, gate, reason: expect.stringContaining(reason!) })
  expect(project.has(`.proofrun/runs/${written.runId}/result.json`)).toBe(true)
  expect(project.has('e2e/new')).toBe(false)
})

test.for([
  ['allows writes', passing('', "{ writes: ['demo'] }")],
  ['accepts a baseline', e2e("test('a', ({ page }) => expect(page).toHaveScreenshot('a'))")],
])('only a person %s, whatever the environment holds', async ([decision, source]) => {
  expect(await write(source!)).toMatchObject({ kept: false, needsPerson: expect.stringContaining(decision!) })
  expect(project.has('e2e/new')).toBe(false)
})

test('a refinement keeps the rows of a table, and may leave skipped what was skipped', async () => {
  expect(await write(rows('[1]'), { file: ROWS })).toMatchObject({
    gate: 'existing-tests',
    reason: expect.stringContaining('"row 2"'),
  })
  expect(project.read(ROWS)).toBe(rows('[1, 2]'))
  const written = await write(rows('[1, 2, 3]'), { file: ROWS, runner: RUNNERS.at(-1) })
  expect(written).toMatchObject({ kept: true, created: false, runIds: { length: 2 }, testIds: { length: 3 } })
  expect(project.read(ROWS)).toBe(rows('[1, 2, 3]'))
})

test("a write waits for another process's, and a cancelled one is taken back", async () => {
  const endless = passing(
    "fs.writeFileSync('began', ''); await new Promise(() => {})",
    '{ timeout: 170_000 }',
  )
  await agent.call('write_test', {
    file: FILE,
    source: endless,
    request: 'A test',
    env: 'demo',
    waitSeconds: 0,
  })
  await until('the test to begin', () => project.has('began'))

  const other = await connect(project, 'stdio')
  expect(await write('(', { waitSeconds: 1 }, { ...other, finish: other.call })).toMatchObject({
    status: 'running',
  })
  expect((await agent.finish('wait_for_run', { stop: true })).data).toMatchObject({ gate: 'cancelled' })
  expect((await other.finish('wait_for_run')).data).toMatchObject({ gate: 'lint' })
  await other.leave()
  expect(project.has('e2e/new')).toBe(false)
})
