import { expect, test } from 'vitest'
import { config, e2e, Project, RUNNERS, serve } from '../harness/index.ts'
import { TARGET_NAMES, TARGETS } from './targets.ts'

// In each browser, some writes leave with no word from BiDi. docs/write-gate.md lists them.
const TESTS = `
test('as its frame goes', async ({ page }) => {
  await page.goto('/')
  await page.evaluate(() => {
    document.body.innerHTML = '<iframe></iframe>'
    frames[0].navigator.sendBeacon('/write')
    document.body.innerHTML = ''
  })
  expect(page.url()).toBeTruthy()
})
test('with no page', async ({ request }) => expect((await request.post('/write')).ok()).toBe(true))`

test.for(TARGET_NAMES)('%s runs nothing behind the write gate', async (name) => {
  const server = await serve({ '/': '<h1>Shop</h1>', '/write': 'Done' })
  const run = await new Project({
    'proofrun.config.ts': config(
      `baseURL: '${server.url}', targets: ${JSON.stringify({ [name]: TARGETS[name] })}`,
    ),
    'a.e2e.ts': e2e(TESTS),
  }).run(RUNNERS[TARGET_NAMES.indexOf(name) % RUNNERS.length]!, { env: { PROOFRUN_READ_ONLY: '1' } })
  await server.close()

  expect(server.requests).toEqual([])
  expect(run.exitCode, run.output).toBe(2)
  const refused = {
    status: 'not_run',
    failure: {
      class: 'unsupported',
      message: expect.stringContaining(`cannot stop requests on the target "${name}"`),
    },
  }
  expect([run.test('as its frame goes'), run.test('with no page')]).toMatchObject([refused, refused])
})
