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
})
