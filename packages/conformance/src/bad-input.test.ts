import { describe, expect, test } from 'vitest'
import { config, e2e, freePort, Project, RUNNERS, serve } from './harness/index.ts'

const TESTS = e2e(`
test('one', ({ page }) => expect(page).toHaveURL('about:blank'))
test('two', ({ page }) => expect(page).toHaveURL('about:blank'))`)

const server = (command, port) =>
  config(`webServer: { command: ${JSON.stringify(command)}, url: 'http://127.0.0.1:${port}', timeout: 1500 }`)

const CASES = {
  'a misspelt key': () => ({
    config: config('retires: 2'),
    says: /proofrun\.config\.ts: .*retires.*retries/,
  }),
  'a wrong type': () => ({ config: config("timeouts: { test: '5s' }"), says: /timeouts\.test.*number/ }),
  'a config that does not parse': () => ({
    config: 'export default {',
    says: /proofrun\.config\.ts could not be loaded/,
  }),
  'a wrong option': () => ({ env: { PROOFRUN_RUN_ID: '../up' }, says: /PROOFRUN_RUN_ID.* must be / }),
  'a server that never answers': async () => ({
    config: server('node -e "setInterval(() => {}, 1000)"', await freePort()),
    says: /did not answer at .* Check webServer\.url/,
    class: 'setup_failed',
  }),
  'a server that exits': async () => ({
    config: server('node -e "process.exit(3)"', await freePort()),
    says: /code 3 before .* Check webServer\.command/,
    class: 'setup_failed',
  }),
}

describe.each(RUNNERS)('%s', (runner) => {
  test.each(Object.keys(CASES))('%s gets one message, and exit code 2', async (name) => {
    const given = await CASES[name]()
    const project = new Project({ 'a.e2e.ts': TESTS, 'proofrun.config.ts': given.config ?? config('') })
    const run = await project.run(runner, { env: given.env })
    expect(
      run.output.split('\n').filter((line) => given.says.test(line)),
      run.output,
    ).toHaveLength(1)
    expect(run.output).not.toMatch(/^\s+at .*node_modules/m)
    expect(run.result).toMatchObject({
      status: 'error',
      complete: false,
      failure: { class: given.class ?? 'usage' },
    })
    expect(run.junit).toContain('<error')
    expect(run.exitCode).toBe(2)
  })

  test('with no browser the first test says how to get one, and the run ends there', async () => {
    const run = await new Project({ 'a.e2e.ts': TESTS }).run(runner, {
      env: { PROOFRUN_BROWSER_PATH: '/no/such/chrome' },
    })
    expect(run.result.failure).toEqual({
      class: 'setup_failed',
      message: expect.stringMatching(/no browser at \/no\/such\/chrome[^]*playwright-core install/),
    })
    expect(run.tests.map(({ status, failure }) => [status, failure?.message])).toEqual(
      ['error', 'not_run'].map((status) => [status, run.result.failure?.message]),
    )
    // The runner shows the test, and our summary the run.
    expect(run.output.match(/There is no browser at/g), run.output).toHaveLength(2)
    expect(run.exitCode).toBe(2)
  })

  test('a web server is started, used and stopped, under the run id that was asked for', async () => {
    const port = await freePort()
    const project = new Project({
      'app.js': `require('node:http').createServer((_, response) => response.end('hello')).listen(${port}, '127.0.0.1')`,
      'proofrun.config.ts': server('node app.js', port).replace('1500', '30000'),
      'a.e2e.ts': e2e(
        `test('reaches it', async () => expect(await (await fetch('http://127.0.0.1:${port}')).text()).toBe('hello'))`,
      ),
    })
    const run = await project.run(runner, { env: { PROOFRUN_RUN_ID: 'build-7' } })
    expect([run.exitCode, run.result.runId, run.result.browser]).toEqual([0, 'build-7', null])
    await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toThrow('fetch failed')

    const again = await project.run(runner, { env: { PROOFRUN_RUN_ID: 'build-7' } })
    expect([again.exitCode, run.result.status]).toEqual([2, 'passed'])
  })
})

test("a server that is not the config's own is refused", async () => {
  const stranger = await serve({ '/': 'hello' })
  const project = new Project({
    'a.e2e.ts': TESTS,
    'proofrun.config.ts': server('node app.js', new URL(stranger.url).port),
  })
  const run = await project.run(RUNNERS[0]).finally(stranger.close)
  expect(run.result.failure?.message).toContain('reuseExistingServer')
  expect(run.exitCode).toBe(2)
})

test.each([
  [{}, [], /no run/i],
  [{ 'broken/result.json': '{ "schemaVersion": 1, ' }, ['broken'], /result\.json/],
  [{ 'newer/result.json': '{ "schemaVersion": 99 }' }, ['newer'], /upgrade/i],
])('inspect explains an unreadable run: %j', async (files, args, says) => {
  const { exitCode, output } = await new Project(files).cli('inspect', ...args)
  expect(output.trim().split('\n')).toEqual([expect.stringMatching(says)])
  expect(exitCode).toBe(2)
})
