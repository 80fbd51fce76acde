// The report of a run, moved out of its project and read in a real browser.
import { chmodSync, cpSync, existsSync, readFileSync, rmSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test'
import { saveArtifact, testsOf, writeResult } from '@proofrun/results'
import axe from 'axe-core'
import sharp from 'sharp'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { threeActs } from '../../results/src/testing/acts.ts'
import { writeRun } from '../../results/src/testing/folders.ts'
import { PASSED } from '../../results/src/testing/logs.ts'
import { shopRun } from '../../results/src/testing/shop-run.ts'
import { browserPath } from './differential/tools.ts'
import { Project, serve } from './harness/index.ts'

const MARKUP = '</script></pre><img id="injected" src="x">'
const JENKINS = "default-src 'none'; img-src 'self'; style-src 'self'"
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.png': 'image/png' }

let browser: Browser
let project: Project
let dir: string

const square = (width: number, background: string): Promise<Buffer> =>
  sharp({ create: { width, height: 200, channels: 3, background } })
    .png()
    .toBuffer()

/** The shop's run, with all else that a report can show, in a folder that has left its project. */
async function downloadedRun(): Promise<void> {
  const [red, blue] = await Promise.all([square(400, '#f00'), square(400, '#00f')])
  const run = writeRun((folder) => {
    const plan = shopRun(folder, (name) => (name === 'expected' ? red : blue))
    plan.files![1]!.tests!.push({ name: 'as a member', profile: 'member', attempts: [{ outcome: PASSED }] })
    plan.files![1]!.tests![1]!.setup = true
    return plan
  })
  const [failed, , , judged] = testsOf(run.result)
  judged!.testId += ` title ${MARKUP}`
  judged!.failure!.message = `error ${MARKUP}`
  Object.assign(judged!.evaluations![0]!.criteria[0]!, {
    reason: `reason ${MARKUP}`,
    pin: { test: 't', claim: 'c', occurrence: 0, state: 'stale', stored: ['Was'], offered: ['Is'] },
  })
  const nodes = [{ target: 'img', html: MARKUP }]
  const finding = {
    id: 'image-alt',
    help: 'Images need a text',
    helpUrl: 'https://axe.test/',
    count: 1,
    nodes,
  }
  const findings = { violations: [finding], incomplete: [{ ...finding, help: 'Is it legible?' }] }
  const scan = { schemaVersion: 1, engine: 'axe', url: '/cart', passes: 9, unscannedFrames: 0, ...findings }
  failed!.evidence.push({ kind: 'a11y', path: saveArtifact(run.dir, JSON.stringify(scan), 'json') })
  Object.assign(failed!, {
    ...threeActs(` act ${MARKUP}`),
    tags: ['@smoke'],
    leftovers: [{ id: '1', label: 'Order 1042' }],
    stoppedRequests: [{ method: 'POST', url: 'http://shop.test/orders', ownSite: true }],
    recordings: [
      { kind: 'video', path: saveArtifact(run.dir, 'video', 'mp4') },
      { kind: 'trace', path: saveArtifact(run.dir, 'trace', 'zip') },
    ],
    evidenceStatus: {
      state: 'partial',
      gaps: [{ kind: 'video', reason: 'truncated', message: 'It was cut.' }],
    },
  })
  run.result.leftovers = [
    { id: '1', label: 'Order 1042', testId: failed!.testId, profile: 'guest', runId: 'run-1' },
  ]
  writeResult(run.dir, run.result)
  cpSync(run.dir, dir, { recursive: true })
  rmSync(run.root, { recursive: true })
}

async function open(
  url: string,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; requests: string[] }> {
  const page = await browser.newPage(options)
  onTestFinished(() => page.close())
  const requests: string[] = []
  page.on('request', (request) => requests.push(request.url()))
  await page.goto(url)
  return { page, requests }
}

const onDisk = (file = path.join(dir, 'report.html')): string => pathToFileURL(file).href
const titles = (page: Page): Promise<string[]> => page.locator('.test:visible .title').allTextContents()

async function served(policy: string): Promise<string> {
  const server = await serve((request, response) => {
    const file = path.join(dir, request.url!)
    if (!existsSync(file)) return void response.writeHead(404).end()
    const type = TYPES[path.extname(file)] ?? 'application/octet-stream'
    response
      .writeHead(200, { 'content-security-policy': policy, 'content-type': type })
      .end(readFileSync(file))
  })
  onTestFinished(server.close)
  return `${server.url}/report.html`
}

async function expectReadable(page: Page): Promise<void> {
  await page.getByText('Network', { exact: true }).first().click()
  const text = await page.locator('body').innerText()
  for (const part of [
    'Not ready to ship: 3 of 7 tests did not pass.',
    'Order 1042',
    "await expect(page.getByTestId('total'))",
    'POST http://shop.test/prices',
    'POST http://shop.test/orders',
    'It was cut.',
    `In place of: click the button "Check out" act ${MARKUP}`,
    'refused and not sent',
    'served, on trial',
    'Pin that does not hold: Was',
    'npx proofrun baselines accept downloads/run --test 1',
    'Set-up, not counted as tests',
    ...['title', 'error', 'reason'].map((place) => `${place} ${MARKUP}`),
  ]) {
    expect(text).toContain(part)
  }
  expect(await page.locator('#injected').count()).toBe(0)
  expect(await page.locator('mark:visible').allTextContents()).toEqual([
    'Green tea 2 $18.00',
    'Total: $24.00',
  ])
  const image = page.locator('.actual img')
  await image.scrollIntoViewIfNeeded()
  await expect.poll(() => image.evaluate((each) => each.naturalWidth), { timeout: 60_000 }).toBe(400)
  const display = await page.locator('.verdict').evaluate((each) => getComputedStyle(each).display)
  expect(display).toBe('flex')
}

beforeAll(async () => {
  project = new Project({})
  dir = project.path('downloads/run')
  browser = await chromium.launch({ executablePath: await browserPath() })
})
afterAll(() => browser.close())

async function withReport(): Promise<void> {
  if (existsSync(dir)) return
  await downloadedRun()
  expect((await project.cli('report', 'downloads/run')).output).toContain(path.join(dir, 'report.html'))
}

describe('the page', () => {
  beforeEach(withReport)

  test('opens from disk, and fetches nothing from outside its folder', async () => {
    const { page, requests } = await open(onDisk())
    await expectReadable(page)
    // The player's own buttons are data: addresses.
    expect(requests.filter((url) => !url.startsWith(onDisk(dir)) && !url.startsWith('data:'))).toEqual([])
  })

  test.for(['by the policy of Jenkins', 'in the browser'])('is whole with scripts off %s', async (how) => {
    const { page } = await (how.includes('Jenkins')
      ? open(await served(JENKINS))
      : open(onDisk(), { javaScriptEnabled: false }))
    await expectReadable(page)
    expect(await page.locator('input:visible').count()).toBe(0)
    await page.locator('.file').getByRole('link', { name: 'finds tea' }).click()
    await page.getByText('Attempt 1 of 2').waitFor()
  })

  test('travels as one file', async () => {
    await project.cli('report', 'downloads/run', '--single-file', '--out', 'mail/one.html')
    const url = onDisk(project.path('mail/one.html'))
    const { page, requests } = await open(url)
    await expectReadable(page)
    await page.getByRole('slider').waitFor()
    expect(requests.filter((each) => !each.startsWith('data:'))).toEqual([url])
  })

  test('is searched, filtered, opened and compared by keyboard alone', async () => {
    const { page } = await open(onDisk())
    const tabTo = async (selector: string): Promise<void> => {
      for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
        expect(presses, `Tab never reached ${selector}`).toBeLessThan(60)
        await page.keyboard.press('Tab')
      }
    }
    await tabTo('[type=search]')
    await page.keyboard.type('SEARCH.e2e fin')
    expect(await titles(page)).toEqual(['finds tea', 'finds nothing'])
    await tabTo('[type=radio]')
    await page.keyboard.press('ArrowRight')
    expect([await titles(page), await page.locator('output').innerText()]).toEqual([[], 'No tests match'])
    await page.keyboard.press('ArrowRight')
    await tabTo('summary')
    await page.keyboard.press('Enter')
    await page.getByText('Attempt 1 of 2').waitFor()

    await page.reload()
    await tabTo('[type=range]')
    const middle = async (): Promise<number[]> => {
      const picture = sharp(await page.locator('.stage').screenshot())
      return [
        ...(await picture
          .extract({ left: 200, top: 20, width: 1, height: 1 })
          .removeAlpha()
          .raw()
          .toBuffer()),
      ]
    }
    await page.keyboard.press('End')
    await expect.poll(middle, { timeout: 60_000 }).toEqual([255, 0, 0])
    await page.keyboard.press('Home')
    await expect.poll(middle, { timeout: 60_000 }).toEqual([0, 0, 255])
  })

  test('a link to a test that is filtered out shows it', async () => {
    const { page } = await open(onDisk())
    await page.getByRole('combobox', { name: 'Profile' }).selectOption('member')
    expect(await titles(page)).toEqual(['as a member'])
    await page.locator('.causes').getByRole('link', { name: 'looks the same' }).click()
    await page.getByText('1204 differing pixels').waitFor()
  })

  test.for([
    ['light', 1280],
    ['dark', 1280],
    ['light', 360],
    ['dark', 360],
  ] as const)('has no axe violation in %s at %i px, with every fold open', async ([colorScheme, width]) => {
    const { page } = await open(onDisk(), { colorScheme, viewport: { width, height: 800 } })
    await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)))
    await page.getByText('Images need a text').waitFor()
    await page.evaluate(axe.source)
    const { violations, passes } = await page.evaluate<axe.AxeResults>('axe.run()')
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
    expect(passes.map(({ id }) => id)).toContain('color-contrast')
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width)
  })
})

test.runIf(process.platform === 'linux')('the command opens the report only for a person', async () => {
  await withReport()
  project.write({ 'bin/xdg-open': `#!/bin/sh\necho "$1" >> '${project.path('opened')}'\n` })
  chmodSync(project.path('bin/xdg-open'), 0o755)
  const env = { PATH: `${project.path('bin')}:${process.env.PATH}`, CI: undefined }
  const args = ['report', 'downloads/run']
  const ended = [
    await project.run('proofrun', { args, env }),
    await project.onTerminal([...args, '--no-open'], env).ended,
    await project.onTerminal(args, { ...env, CI: 'true' }).ended,
    await project.onTerminal([...args, '--single-file'], env).ended,
  ]
  expect(ended.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0])
  await expect
    .poll(() => project.has('opened') && project.read('opened'), { timeout: 60_000 })
    .toBe(`${path.join(dir, 'report.single.html')}\n`)
})
