// oxlint-disable vitest/no-standalone-expect -- a scenario's `also` runs inside a test
import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import type { AttemptResult, Recording } from '@proofrun/results'
import { strFromU8, unzipSync } from 'fflate'
import { chromium, type Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { browserPath } from './differential/tools.ts'
import {
  config,
  describeScenarios,
  e2e,
  type Outcome,
  Project,
  RUNNERS,
  serve,
  type Server,
} from './harness/index.ts'

const HAS_FFMPEG = !spawnSync('ffprobe', ['-version']).error
const TOKEN = 'tok_Wm4marmalade81Jp'
const VIEWER = path.join(
  path.dirname(createRequire(import.meta.url).resolve('playwright-core')),
  'lib/vite/traceViewer',
)

const painted = (colour: string, html = ''): string =>
  `<body style="background: ${colour}"><title>${colour}</title>${html}`
/** So far down that it never loads. */
const lazyFrame = (attribute = ''): string =>
  `<iframe ${attribute} loading="lazy" src="/blue" style="position: absolute; top: 50000px"></iframe>`
const APP = {
  '/red': painted(
    'red',
    '<a href="/blue" target="_blank">Open</a> <input aria-label="Name"> <input aria-label="Key" type="password">',
  ),
  '/blue': painted('blue'),
  '/lazy': painted('red', `<input aria-label="Name">${lazyFrame()}`),
  '/sandboxed': painted('red', `<input aria-label="Name">${lazyFrame('sandbox')}`),
  '/lime': painted('lime'),
  '/header': (_request, response) =>
    void response.writeHead(200, { 'x-key': TOKEN, 'content-type': 'text/html' }).end(painted('red')),
} satisfies Parameters<typeof serve>[0]

/** A screenshot makes the page paint, however busy the machine is. */
const linger = (page: string): string => `await ${page}.screenshot(); await ${page}.waitForTimeout(600)`
const visit = (colour: string, page = 'page'): string =>
  `await ${page}.goto('/${colour}'); await expect(${page}).toHaveTitle('${colour}')`

const kept = ({ recordings = [] }: AttemptResult): string[] => recordings.map(({ kind }) => kind)
const gaps = ({ evidenceStatus }: AttemptResult): string[] =>
  (evidenceStatus?.gaps ?? []).map(({ kind, reason }) => `${kind} ${reason}`)
const recordingOf = (attempt: AttemptResult, kind: Recording['kind']): Recording =>
  attempt.recordings!.find((each) => each.kind === kind)!
const fileOf = (run: Outcome, attempt: AttemptResult, kind: Recording['kind']): string =>
  path.join(run.dir, recordingOf(attempt, kind).path)

/** One pixel of each frame, as red, green and blue. */
function pixelsOf(file: string, filter: string): number[][] {
  const bytes = execFileSync('ffmpeg', [
    '-v',
    'error',
    '-i',
    file,
    '-vf',
    `${filter},scale=1:1:flags=area`,
    '-f',
    'rawvideo',
    '-pix_fmt',
    'rgb24',
    '-',
  ])
  return Array.from({ length: bytes.length / 3 }, (_, frame) => [...bytes.subarray(frame * 3, frame * 3 + 3)])
}

/** The colour of the page in each frame that shows one of the app's. */
function coloursOf(file: string): string[] {
  const names: Record<string, string> = { '100': 'red', '010': 'lime', '001': 'blue' }
  return pixelsOf(file, 'crop=16:16').flatMap(
    (pixel) => names[pixel.map((value) => Number(value > 128)).join('')] ?? [],
  )
}

const inTurn = (colours: string[]): string[] =>
  colours.filter((colour, index) => colour !== colours[index - 1])

/** Whether anything is written in the bar of the last frame, between two distances from its left. */
const isWritten = (file: string, from: number, to: number): boolean =>
  pixelsOf(file, `crop=${to - from}:24:${from}:ih-30`).at(-1)![0]! > 8

function actionsOf(file: string): string {
  const files = unzipSync(readFileSync(file), { filter: ({ name }) => name.endsWith('.trace') })
  return Object.values(files)
    .map((content) => strFromU8(content))
    .join('')
}

/** Serves the file beside playwright-core's trace viewer, and gives a page of a real browser. */
async function inBrowser(file: string, look: (page: Page, url: string) => Promise<void>): Promise<void> {
  const types: Record<string, string> = {
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.css': 'text/css',
    '.mp4': 'video/mp4',
  }
  const names = readdirSync(VIEWER, { recursive: true, encoding: 'utf8' }).filter((name) =>
    path.extname(name),
  )
  const files = new Map([
    ['/recording', file],
    ...names.map((name) => [`/${name}`, path.join(VIEWER, name)] as const),
  ])
  const server = await serve((request, response) => {
    const found = files.get(request.url!.split('?')[0]!)
    if (!found) return void response.writeHead(404).end()
    response
      .writeHead(200, { 'content-type': types[path.extname(found)] ?? 'application/octet-stream' })
      .end(readFileSync(found))
  })
  const executablePath = await browserPath()
  const browser = await chromium.launch({ executablePath })
  try {
    const page = await browser.newPage()
    page.setDefaultTimeout(60_000)
    await look(page, server.url)
  } finally {
    await browser.close()
    await server.close()
  }
}

const PASSES = 'passed - passed'
const SMALL =
  'use: { viewport: { width: 641, height: 360 } }, timeouts: { test: 120_000, action: 60_000, assertion: 60_000 }'

describe.skipIf(!HAS_FFMPEG && !process.env.REQUIRE_PROGRAMS)('with ffmpeg', { timeout: 180_000 }, () => {
  describeScenarios('required videos with step text, and traces', {
    app: APP,
    config: `recording: 'required', trace: 'on', overlap: 2, ${SMALL}`,
    options: { env: { PROOFRUN_STEP_TEXT: '1' } },
    run: { exitCode: 1, complete: true, evidenceStatus: { state: 'complete' } },
    scenarios: {
      'a second tab': {
        body: `${visit('red')}; ${linger('page')}
          const opened = page.waitForEvent('popup')
          await page.getByRole('link').click()
          const popup = await opened
          await expect(popup).toHaveTitle('blue'); ${linger('popup')}
          await popup.close()
          ${visit('lime')}; ${linger('page')}`,
        ends: PASSES,
        async also(result, run) {
          expect(kept(result)).toEqual(['video', 'trace'])
          const video = fileOf(run, result, 'video')
          const { durationMs, startMs } = recordingOf(result, 'video')
          const probed = JSON.parse(
            execFileSync('ffprobe', ['-v', 'error', '-show_streams', '-of', 'json', video], {
              encoding: 'utf8',
            }),
          )
          expect(probed.streams).toMatchObject([
            { codec_name: 'h264', pix_fmt: 'yuv420p', width: 640, height: 416 },
          ])
          expect(probed.streams[0].duration * 1000).toBeCloseTo(durationMs!)

          const colours = coloursOf(video)
          expect(inTurn(colours).join()).toMatch(/^red,blue,(red,)?lime$/)
          // Real time: the video lasts as long as the steps, and each wait has its frames.
          const last = result.steps.at(-1)!
          expect(startMs! + durationMs!).toBeGreaterThan(last.startMs + last.durationMs)
          expect(startMs! + durationMs!).toBeLessThan(result.durationMs + 1100)
          expect(colours.filter((colour) => colour === 'blue').length).toBeGreaterThan(5)
          expect([isWritten(video, 10, 100), isWritten(video, 500, 600)]).toEqual([true, false])

          await inBrowser(fileOf(run, result, 'trace'), async (page, url) => {
            await page.goto(`${url}/index.html?trace=${url}/recording`)
            const click = page.getByRole('treeitem').filter({ hasText: 'Click' })
            expect(await click.innerText()).toContain("getByRole('link')")
          })
          await inBrowser(video, async (page, url) => {
            await page.goto(`${url}/recording`)
            const played = await page.locator('video').evaluate(async (element: HTMLVideoElement) => {
              element.muted = true
              await element.play()
              return [element.videoWidth, Math.round(element.duration * 1000)]
            })
            expect(played).toEqual([640, durationMs])
          })
          expect(run.junit).toContain(`${recordingOf(result, 'video').path}]]`)
        },
      },
      'a title that looks like commands': {
        body: `${visit('red')}
          await test.step(${JSON.stringify("{\\alpha&HFF&}\\N%{pts}'\n:,;[x] and words up to the right edge of the bar")}, () => {})`,
        ends: PASSES,
        also: (result, run) => expect(isWritten(fileOf(run, result, 'video'), 400, 480)).toBe(true),
      },
      'no page': {
        body: 'expect(1).toBe(1)',
        ends: PASSES,
        has: { evidenceStatus: { state: 'not_requested' } },
        also: (result) => expect(kept(result)).toEqual([]),
      },
      'a page that is closed at once': {
        body: `await page.goto('/red'); await page.close(); expect(1).toBe(1)`,
        ends: PASSES,
        also: (result) => expect(kept(result)).toEqual(['video', 'trace']),
      },
      'contexts of its own, in another size, one of which it closes': {
        source: `test(TITLE, async ({ browser }) => {
          const first = await browser.newPage()
          ${visit('blue', 'first')}; ${linger('first')}
          await first.context().close()
          const second = await browser.newPage({ viewport: { width: 301, height: 503 } })
          ${visit('lime', 'second')}; ${linger('second')}
        })`,
        ends: PASSES,
        also(result, run) {
          expect(inTurn(coloursOf(fileOf(run, result, 'video')))).toEqual(['blue', 'lime'])
          const traces = result.recordings!.slice(1).map((each) => actionsOf(path.join(run.dir, each.path)))
          expect(traces.map((text) => [...new Set(text.match(/\/(blue|lime|red)\b/g))])).toEqual([
            ['/blue'],
            ['/lime'],
          ])
        },
      },
      'a timeout': {
        body: `${visit('blue')}; ${linger('page')}; test.setTimeout(1); await new Promise(() => {})`,
        ends: 'failed timeout timed_out',
        also(result, run) {
          expect(inTurn(coloursOf(fileOf(run, result, 'video')))).toEqual(['blue'])
          expect(actionsOf(fileOf(run, result, 'trace'))).toContain('/blue')
        },
      },
      'a page from beforeAll': {
        source: `test.describe.configure({ mode: 'serial' })
          let shared
          test.beforeAll(async ({ browser }) => { shared = await browser.newPage() })
          test('before it', async () => { ${visit('red', 'shared')} })
          test(TITLE, async () => { ${visit('lime', 'shared')}; ${linger('shared')} })`,
        ends: PASSES,
        also(result, run) {
          expect(coloursOf(fileOf(run, result, 'video')).at(-1)).toBe('lime')
          const visited = [run.test('before it'), result].map((each) =>
            actionsOf(fileOf(run, each, 'trace')).includes('/lime'),
          )
          expect(visited).toEqual([false, true])
        },
      },
    },
  })

  const fails = (steps: string): string => `${steps}; expect(1).toBe(2)`
  const FAILS = 'failed check_failed assertion_failed'
  const leaves = (recordings: string[], missing: string[]) => (result: AttemptResult) =>
    expect([kept(result), gaps(result)]).toEqual([recordings, missing])

  describeScenarios('kept on failure, with secrets', {
    app: APP,
    config: `recording: 'retain-on-failure', trace: 'retain-on-failure', secrets: { env: ['TOKEN'] }, ${SMALL}`,
    options: { env: { TOKEN } },
    run: { exitCode: 1, complete: true },
    scenarios: {
      'a pass': { body: visit('red'), ends: PASSES, also: leaves([], []) },
      'a failure that met no secret': {
        body: fails(visit('red')),
        ends: FAILS,
        has: { recordings: [{ height: 360 }, { kind: 'trace' }] },
      },
      'a secret in a password field': {
        body: fails(`${visit('red')}; await page.getByLabel('Key').fill(secret('TOKEN'))`),
        ends: FAILS,
        has: { evidenceStatus: { state: 'partial' } },
        also: leaves(['video'], ['trace withheld']),
      },
      'a secret that showed for a moment': {
        body: fails(
          `${visit('red')}; await page.getByLabel('Name').fill(secret('TOKEN')); await page.getByLabel('Name').clear()`,
        ),
        ends: FAILS,
        also: leaves([], ['video withheld', 'trace withheld']),
      },
      'a secret beside a frame that has not loaded': {
        body: fails(`await page.goto('/lazy'); await page.getByLabel('Name').fill(secret('TOKEN'))`),
        ends: FAILS,
        also(result) {
          leaves([], ['video withheld', 'trace withheld'])(result)
          expect(result.evidenceStatus!.gaps![0]!.message).toContain('a page showed a secret')
          expect(result.evidence.map(({ kind }) => kind)).toEqual(
            expect.arrayContaining(['screenshot', 'aria']),
          )
        },
      },
      'a secret on a page that cannot be searched': {
        body: fails(`await page.goto('/sandboxed'); await page.getByLabel('Name').fill(process.env.TOKEN)`),
        ends: FAILS,
        also: leaves([], ['video withheld', 'trace withheld']),
      },
      'a login that is loaded later': {
        body: fails(
          `${visit('red')}; await page.context().setStorageState({ cookies: [{ name: 'id', value: 'signed-in', domain: '127.0.0.1', path: '/', expires: -1, httpOnly: true, secure: false, sameSite: 'Lax' }], origins: [] })`,
        ),
        ends: FAILS,
        also: leaves(['video'], ['trace withheld']),
      },
      'a secret that only the app sent': {
        body: fails(`await page.goto('/header')`),
        ends: FAILS,
        also(result, run) {
          leaves(['video'], ['trace withheld'])(result)
          expect(run.output).toContain('The trace was withheld, because it holds a secret.')
        },
      },
      'a saved login': {
        source: `test.use({ storageState: { cookies: [], origins: [{ origin: 'http://127.0.0.1', localStorage: [] }] } })
          test(TITLE, async ({ page }) => { ${fails(visit('red'))} })`,
        ends: FAILS,
        also: leaves(['video'], ['trace withheld']),
      },
    },
  })

  describe.each(RUNNERS)('under %s', (runner) => {
    let server: Server
    beforeAll(async () => void (server = await serve(APP)))
    afterAll(() => server.close())
    const projectOf = (settings: string, body: string): Project =>
      new Project({
        'proofrun.config.ts': config(`baseURL: '${server.url}', ${SMALL}, ${settings}`),
        'a.e2e.ts': e2e(`test('t', async ({ page }, { retry }) => { ${visit('red')}; ${body} })`),
      })

    test('a required video that is missing gives exit 2 and leaves the test passed', async () => {
      const project = projectOf("recording: 'required'", '')
      const run = await project.run(runner, { env: { PROOFRUN_FFMPEG_PATH: 'nowhere/ffmpeg' } })
      expect(run.exitCode, run.output).toBe(2)
      expect(run.result).toMatchObject({
        status: 'error',
        complete: false,
        counts: { passed: 1, error: 0 },
        failure: { class: 'evidence_incomplete' },
        evidenceStatus: {
          state: 'unavailable',
          gaps: [{ reason: 'no_ffmpeg', required: true, testIds: ['a.e2e.ts > t'] }],
        },
      })
      expect(run.junit).toMatch(/<error [^>]*type="evidence_incomplete"/)
      expect(run.output).toContain('apt-get install ffmpeg')
      expect((await project.cli('inspect', '--test', '0')).stdout).toContain('ffmpeg was not found')
    })

    test('step-text alone records a video, which an ffmpeg without libass leaves plain', async () => {
      const project = projectOf('', '')
      const refusal = `case "$*" in *ass=*) echo "[AVFilterGraph @ 0x1] No such filter: 'ass'" >&2; exit 1;; esac`
      project.write({ plain: `#!/bin/sh\n${refusal}\nexec ffmpeg "$@"\n` })
      chmodSync(project.path('plain'), 0o755)
      const run = await project.cli('run', '--runner', runner, '--step-text', '--ffmpeg-path', 'plain')
      expect(run.exitCode, run.output).toBe(0)
      leaves(['video'], ['video no_step_text'])(run.test('t'))
    })

    test('a worker that dies while encoding leaves the test passed, with a gap', async () => {
      const project = projectOf("recording: 'on'", '')
      project.write({ fatal: '#!/bin/sh\nkill -KILL $PPID\n' })
      chmodSync(project.path('fatal'), 0o755)
      const run = await project.run(runner, { env: { PROOFRUN_FFMPEG_PATH: 'fatal' } })
      expect(run.exitCode, run.output).toBe(2)
      expect(run.test('t').status).toBe('passed')
      leaves([], ['video failed'])(run.test('t'))
    })

    test('on-retry records only the retry, secrets are kept on request, and a failing ffmpeg fails nothing', async () => {
      const project = projectOf(
        "recording: 'on-retry', trace: 'on-retry', retries: 1, recordSecrets: true, secrets: { env: ['TOKEN'] }",
        "await page.getByLabel('Name').fill(secret('TOKEN')); expect(retry).toBe(1)",
      )
      project.write({ broken: '#!/bin/sh\necho "Unknown encoder" >&2\nexit 1\n' })
      chmodSync(project.path('broken'), 0o755)
      const run = await project.run(runner, { env: { TOKEN, PROOFRUN_FFMPEG_PATH: 'broken' } })
      expect(run.exitCode, run.output).toBe(0)
      leaves([], [])(run.test('t').attempts![0]!)
      leaves(['trace'], ['video failed'])(run.test('t'))
      expect(run.output).toContain('ffmpeg failed (Unknown encoder)')
      expect((await project.cli('inspect', '--test', '0')).stdout).toContain('show-trace')
    })
  })
})
