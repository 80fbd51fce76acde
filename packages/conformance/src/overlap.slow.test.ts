import { readdirSync } from 'node:fs'
import os from 'node:os'
import { describe, expect, test } from 'vitest'
import { config, e2e, Project, RUNNERS, serve } from './harness/index.ts'

const NAMES = ['amber', 'birch', 'cedar']

/** No test goes past a meeting until all have come, so each reads after all have written. */
const TESTS = e2e(`
const meetings = {}
const meet = (place) =>
  new Promise((go) => {
    if ((meetings[place] ??= []).push(go) === ${NAMES.length}) meetings[place].forEach((each) => each())
  })

test.for(${JSON.stringify(NAMES)})('%s', async (name, { page, context, request }) => {
  await page.goto('/?' + name)
  await meet('opened')
  await test.step('store ' + name, async () => {
    await request.get('/cookie?' + name + '-api')
    await page.evaluate(async (name) => {
      await fetch('/cookie?' + name)
      localStorage[name] = sessionStorage[name] = document.querySelector('h1').textContent = name
      await new Promise((done) => (indexedDB.open(name).onsuccess = done))
      await caches.open(name)
      console.log('page of ' + name)
    }, name)
    await meet('stored')
    console.log('test of ' + name)
    await test.info().attach('note', { body: name })
  })
  const stored = await page.evaluate(async () => [
    Object.keys(localStorage),
    Object.keys(sessionStorage),
    (await indexedDB.databases()).map(({ name }) => name),
    await caches.keys(),
  ])
  expect(stored).toEqual([[name], [name], [name], [name]])
  expect((await context.cookies()).map(({ name }) => name)).toEqual([name])
  expect((await request.storageState()).cookies.map(({ name }) => name)).toEqual([name + '-api'])
  await meet('read')
  expect('the end of ' + name).toBe('never')
})`)

/** Pairs that must overlap wait for each other. Each test notes who else was running as it began. */
const SCHEDULE = e2e(`
import { appendFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
const running = new Set()
const begun = new Set()
const visit = (name, partner, options = {}) =>
  test(name, options, async () => {
    const note = () => running.forEach((other) => other === name || appendFileSync('met.txt', [name, other].sort().join('+') + ' '))
    running.add(name)
    begun.add(name)
    note()
    while (partner && !begun.has(partner)) await sleep(10)
    await sleep(100)
    running.delete(name)
    expect(name === 'retried' && test.info().retry === 0).toBe(false)
  })

visit('a', 'b')
visit('b', 'a')
test.describe.serial('first', { retries: 1 }, () => {
  visit('opening')
  visit('retried')
})
test.describe('second', () => {
  test.describe.configure({ mode: 'serial' })
  visit('configured')
})
visit('c', 'd')
visit('d', 'c')
test.describe.serial('third', () => visit('between'))
visit('mail1', 'free', { lock: 'mail' })
visit('mail2', 'free', { lock: 'mail' })
visit('free', 'mail2')`)

describe.each(RUNNERS)('%s', (runner) => {
  test('overlapped tests share no cookies, storage, steps or evidence', async () => {
    const server = await serve({
      '/': '<link rel="icon" href="data:,"><h1></h1>',
      '/cookie': ({ url }, response) => response.setHeader('set-cookie', `${url!.split('?')[1]}=1`).end(),
    })
    const settings = `baseURL: '${server.url}', overlap: ${NAMES.length}, timeouts: { test: 120_000 }`
    const project = new Project({ 'a.e2e.ts': TESTS, 'proofrun.config.ts': config(settings) })
    const run = await project.run(runner).finally(server.close)

    const namesIn = (text: string): string[] => NAMES.filter((name) => text.includes(name))
    for (const name of NAMES) {
      const { failure, steps, evidence, diagnostics } = run.test(name)
      expect(failure?.message, run.output).toContain(`the end of ${name}`)
      const texts = {
        steps: JSON.stringify(steps),
        console: run.read(diagnostics!.console.path!),
        network: run.read(diagnostics!.network.path!),
        ...Object.fromEntries(
          ['aria', 'output', 'attachment'].map((kind) => [
            kind,
            run.read(evidence.find((each) => each.kind === kind)!.path),
          ]),
        ),
      }
      for (const [kind, text] of Object.entries(texts)) expect(namesIn(text), kind).toEqual([name])
    }
    const pictures = run.tests.map(({ evidence }) => evidence.find(({ kind }) => kind === 'screenshot')?.path)
    expect(new Set(pictures.filter(Boolean)).size).toBe(NAMES.length)
  })

  test('a serial group runs alone, and a lock keeps apart only the tests that share it', async () => {
    const project = new Project({
      'a.e2e.ts': SCHEDULE,
      'proofrun.config.ts': config('overlap: 4, timeouts: { test: 120_000 }'),
    })
    const run = await project.run(runner)
    expect([run.exitCode, run.test('retried').flaky], run.output).toEqual([0, true])
    const met = project.read('met.txt').trim().split(' ')
    expect(met.toSorted()).toEqual(['a+b', 'c+d', 'free+mail1', 'free+mail2'])
  })

  test("with nothing set, the number of workers is Proofrun's default and not the runner's", async () => {
    const workers = Math.min(8, Math.max(2, Math.floor(os.availableParallelism() / 2)))
    const file = e2e(`
      import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
      import { setTimeout as sleep } from 'node:timers/promises'
      test('waits for every worker', async () => {
        mkdirSync('pids', { recursive: true })
        writeFileSync('pids/' + process.pid, '')
        while (readdirSync('pids').length < ${workers}) await sleep(20)
        expect(1).toBe(1)
      })`)
    const project = new Project({
      ...Object.fromEntries(Array.from({ length: workers + 2 }, (_, index) => [`${index}.e2e.ts`, file])),
      'proofrun.config.ts': config('timeouts: { test: 120_000 }'),
    })
    const run = await project.run(runner)
    expect([run.exitCode, readdirSync(project.path('pids')).length], run.output).toEqual([0, workers])
  })
})
