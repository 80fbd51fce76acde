import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { request } from 'node:http'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { readDocument, readRun, testsOf } from '@proofrun/results'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import {
  CHECKOUT,
  config,
  freePort,
  installed,
  Project,
  RUNNERS,
  type Server,
  signal,
  survivorsIn,
  until,
} from '../harness/index.ts'
import { HAS_DESKTOP, startDisplay } from '../signin/desktop.ts'
import { plannerFor, serveShop, startUi, subjectFiles } from './subject.ts'

const isRequired = !!process.env.REQUIRE_PROGRAMS
const hasFfmpeg = isRequired || spawnSync('ffmpeg', ['-version']).status === 0
const hasDesktop = isRequired || HAS_DESKTOP

/** The scan sees one look of a page, so the runners share the looks out. */
const LOOKS = {
  vitest: { colorScheme: 'light', viewport: { width: 1200, height: 700 } },
  jest: { colorScheme: 'dark', viewport: { width: 360, height: 700 } },
}

let shop: Server
let seeded: Project
let display: Awaited<ReturnType<typeof startDisplay>> | undefined
const order = async (name: string): Promise<string> => (await fetch(`${shop.url}/control/${name}`)).text()

beforeAll(async () => {
  shop = await serveShop()
  if (hasDesktop) display = await startDisplay()
  seeded = new Project(subjectFiles(shop.url, `http://127.0.0.1:${await freePort()}`))
  const args = ['run', '--env', 'local', 'shop.e2e.ts', '--run-id']
  await seeded.cli(...args, 'monday', '--update-baselines', 'shows the banner')
  await order('change')
  seeded.write(plannerFor('Pay now'))
  await seeded.run('proofrun', {
    args: [...args, 'tuesday'],
    env: { RECORDING: hasFfmpeg ? 'retain-on-failure' : 'off' },
  })
}, 300_000)
afterAll(() => Promise.all([shop.close(), display?.stop()]))

/** The UI on a copy of the project with its two runs. */
async function openCopy(env?: Record<string, string | undefined>) {
  const project = new Project({})
  cpSync(seeded.dir, project.dir, { recursive: true, verbatimSymlinks: true })
  const ui = await startUi(project, { HOME: project.path('home'), XDG_CONFIG_HOME: undefined, ...env })
  const token = ui.url.hash.slice('#token='.length)
  /** The path goes out as it is written, which `fetch` would not allow. */
  const ask = (address: string, headers: object = {}, body?: object) =>
    new Promise<{ status?: number; headers: object; text: string }>((resolve, reject) => {
      const options = {
        host: '127.0.0.1',
        port: ui.url.port,
        path: address,
        method: body ? 'POST' : 'GET',
        headers: { ...headers },
      }
      request(options, (answer) =>
        resolve(
          text(answer).then((all) => ({ status: answer.statusCode, headers: answer.headers, text: all })),
        ),
      )
        .on('error', reject)
        .end(body && JSON.stringify(body))
    })
  const post = (address: string, body: object) => ask(address, { authorization: `Bearer ${token}` }, body)
  const stop = () => (ui.child.kill('SIGINT'), ui.ended)
  return { project, ui, token, ask, post, stop }
}

test.each(RUNNERS)(
  "the UI's own tests pass under %s, and its pages have no barriers",
  { timeout: 900_000 },
  async (runner) => {
    const { project, ui, stop } = await openCopy({ DISPLAY: display?.name })
    onTestFinished(async () => {
      await stop()
    })
    await order('reset')

    const tester = new Project({
      'proofrun.config.ts':
        config(`baseURL: '${ui.url.origin}', workers: 1, use: ${JSON.stringify(LOOKS[runner])},
      diagnostics: { a11y: true }, timeouts: { test: 300_000, action: 90_000, navigation: 90_000, assertion: 90_000, cleanup: 90_000 }`),
    })
    cpSync(path.join(CHECKOUT, 'packages/ui/e2e'), tester.path('e2e'), { recursive: true })
    const env = {
      UI_URL: ui.url.href,
      APP_URL: shop.url,
      PROJECT: project.dir,
      RUNNER: runner,
      CLI: installed('proofrun/dist/cli.mjs'),
      HAS_DESKTOP: hasDesktop ? '1' : '',
      HAS_FFMPEG: hasFfmpeg ? '1' : '',
    }
    const { exitCode, output } = await tester.run(runner, { env })
    expect(exitCode, output).toBe(0)

    const run = readRun(tester.runDirs()[0]!)
    const passed = testsOf(run.result).filter(({ status }) => status === 'passed')
    expect(passed.length).toBeGreaterThan(20)
    const scans = passed.map((each) => ({ name: each.name, ...readDocument(run, each, 'a11y') }))
    expect(scans).toMatchObject(passed.map(({ name }) => ({ name, content: { violations: [] } })))
  },
)

describe('the server', { timeout: 300_000 }, () => {
  let opened: Awaited<ReturnType<typeof openCopy>>
  beforeAll(
    async () =>
      void (opened = await openCopy({
        PROOFRUN_ALLOW_WRITES: 'preview',
        DISPLAY: undefined,
        WAYLAND_DISPLAY: undefined,
      })),
    300_000,
  )
  afterAll(() => opened.stop())

  test('refuses a foreign Host or Origin, even with the token', async () => {
    const { ask, token, project } = opened
    for (const foreign of [{ host: 'shop.example' }, { origin: shop.url }, { origin: 'null' }]) {
      const headers = { ...foreign, authorization: `Bearer ${token}` }
      expect(await ask('/', headers)).toMatchObject({ status: 403 })
      expect(await ask('/profiles/dev/delete', headers, {})).toMatchObject({ status: 403 })
    }
    expect(project.read('profiles.yaml')).toBe(seeded.read('profiles.yaml'))
  })

  test.each([
    '/runs',
    '/new/tests',
    '/logins',
    '/profiles',
    ...['stop', 'baselines', 'pins'].map((verb) => `/runs/tuesday/${verb}`),
    ...['delete', 'duplicate', 'signin', 'signin/save', 'signin/cancel'].map(
      (verb) => `/profiles/buyer/${verb}`,
    ),
    ...['accept', 'reject'].map((verb) => `/knowledge/cards/${verb}`),
  ])('refuses %s without the token', async (address) => {
    for (const headers of [{}, { authorization: 'Bearer wrong' }, { cookie: `token=${opened.token}` }])
      expect(await opened.ask(address, headers, {})).toMatchObject({ status: 401 })
  })

  test.each(['/', '/runs/tuesday', '/new', '/profiles', '/ui.js', '/nowhere'])(
    '%s has the policy, and neither the token nor a cookie',
    async (address) => {
      const answer = await opened.ask(address)
      expect(answer.headers).toMatchObject({
        'content-security-policy': expect.stringMatching(
          /^default-src 'none'(?!.*unsafe).*frame-ancestors 'none'/,
        ),
      })
      expect(answer.headers).not.toHaveProperty('set-cookie')
      expect(JSON.stringify(answer)).not.toContain(opened.token)
    },
  )

  test('refuses a path outside the run folder', async () => {
    const { ask, project } = opened
    const linked = `artifacts/${'a'.repeat(64)}.txt`
    symlinkSync(project.path('profiles.yaml'), project.path(`.proofrun/runs/monday/${linked}`))
    symlinkSync(seeded.path('.proofrun/runs/monday'), project.path('.proofrun/runs/elsewhere'))
    for (const address of [
      `/runs/monday/${linked}`,
      '/runs/monday/artifacts/../../../../profiles.yaml',
      '/runs/monday/artifacts/..%2F..%2F..%2F..%2Fprofiles.yaml',
      '/runs/elsewhere',
      `/runs/${encodeURIComponent(seeded.path('.proofrun/runs/monday'))}/result.json`,
      '/diff?before=../runs/monday',
    ]) {
      const answer = await ask(address)
      expect([400, 404], address).toContain(answer.status)
      expect(answer.text).not.toContain('Where the shop runs')
    }
  })

  test("serves the CLI's result, and parts of a file", async () => {
    const { ask, project } = opened
    expect(JSON.parse((await ask('/runs/tuesday/result.json')).text)).toEqual(
      JSON.parse((await project.cli('inspect', 'tuesday', '--json')).stdout),
    )
    const folder = project.path('.proofrun/runs/tuesday/artifacts')
    const name = readdirSync(folder).find((each) => each.endsWith('.html'))!
    expect(await ask(`/runs/tuesday/artifacts/${name}`, { range: 'bytes=1-6' })).toMatchObject({
      status: 206,
      text: readFileSync(path.join(folder, name), 'utf8').slice(1, 7),
    })
  })

  test('a busy port gets one clear sentence', async () => {
    const { port } = opened.ui.url
    expect(await opened.project.cli('ui', '--port', port)).toMatchObject({
      exitCode: 2,
      output: `Port ${port} is in use. Choose another with --port, or --port 0 for any free one.\n`,
    })
  })

  test('neither a field, the environment nor an answer to another list allows writes', async () => {
    const form = { env: ['preview'], profile: ['next'], tag: ['order'], allowWrites: ['preview'] }
    const answer = await opened.post('/runs', {
      ...form,
      writes: ['allow'],
      confirm: ['preview'],
      shown: ['another'],
    })
    expect(answer.text).toContain('This list has changed')
    expect(opened.project.runDirs().map((dir) => path.basename(dir))).not.toContainEqual(
      expect.stringContaining('preview'),
    )

    await order('reset')
    const { dir } = JSON.parse((await opened.post('/runs', { ...form, writes: ['skip'] })).text)
    await until('the end of the run', () => readRun(dir).result.status !== 'running')
    expect(testsOf(readRun(dir).result).filter(({ status }) => status === 'passed')).toMatchObject([
      { name: 'reads the orders @order' },
    ])
    expect(await order('orders')).toBe('0')
  })

  test('a file that is broken meanwhile is named, and its mending is seen', async () => {
    const { ask, project } = opened
    project.write({ 'profiles.yaml': 'profiles: [{ id: A }]' })
    expect(await ask('/profiles')).toMatchObject({
      status: 400,
      text: expect.stringContaining('profiles.yaml:1:'),
    })
    project.write({ 'profiles.yaml': seeded.read('profiles.yaml') })
    expect(await ask('/profiles')).toMatchObject({ status: 200 })
  })

  test('Ctrl+C ends a run in progress, and leaves no process', async () => {
    const { post, project, ui } = opened
    await order('hold')
    const form = { env: ['local'], profile: ['dev'], tag: ['held'] }
    const { dir } = JSON.parse((await post('/runs', form)).text)
    await expect.poll(() => order('waiting'), { timeout: 90_000 }).toBe('true')
    signal(-ui.child.pid, 'SIGINT')
    expect(await ui.ended).toMatchObject({ exitCode: 130 })
    expect(readRun(dir).result.status).toBe('interrupted')
    expect(await survivorsIn(project.dir)).toEqual([])
  })
})

test.skipIf(!hasDesktop)(
  'a signal to the UI alone closes its sign-in window',
  { timeout: 300_000 },
  async () => {
    const { project, ask, post, stop } = await openCopy({ DISPLAY: display!.name })
    onTestFinished(async () => {
      await stop()
    })
    await post('/profiles/buyer/signin', {})
    const page = async (): Promise<string> => (await ask('/profiles/buyer/signin')).text
    await expect.poll(page, { timeout: 120_000, interval: 500 }).toContain('Waiting for you')
    expect(await stop()).toMatchObject({ exitCode: 130 })
    expect(await survivorsIn(project.dir)).toEqual([])
  },
)

test('a new project has a hint on every page', { timeout: 300_000 }, async () => {
  const ui = await startUi(new Project({}))
  onTestFinished(() => void signal(ui.child.pid, 'SIGINT'))
  const hints = {
    '/': 'No runs yet',
    '/diff': 'It takes two runs',
    '/new': 'Start the run',
    '/profiles': 'Add a profile to test with a login',
    '/baselines': 'toHaveScreenshot',
    '/pins': 'No pins yet',
    '/knowledge': 'No records yet',
  }
  for (const [address, hint] of Object.entries(hints))
    expect(await (await fetch(ui.url.origin + address)).text()).toContain(hint)
})
