import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { type Browser, chromium } from '@playwright/test'
import { findBrowser } from '@proofrun/playwright'
import { median } from '../harness/figures.ts'
import { PLAYWRIGHT, playwrightRun, proofrunRun, screenshot } from './runs.ts'

const ROUNDS = 3
const PROOFRUN = fileURLToPath(new URL('../../../../dist/cli.mjs', import.meta.url))
const PRINT_CPU = `data:text/javascript,import{writeSync}from'node:fs';process.on('exit',()=>{const{user,system}=process.cpuUsage();writeSync(3,String((user+system)/1e6))})`

type Seconds = [wall: number, cpu: number]

/** From the start of the command's process to its end. */
function build(args: string[], cwd: string): Seconds {
  const started = performance.now()
  const { status, output } = spawnSync(process.execPath, ['--import', PRINT_CPU, ...args], {
    cwd,
    env: { ...process.env, PLAYWRIGHT_HTML_OPEN: 'never' },
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  })
  if (status !== 0) throw new Error(`${args.join(' ')} ended with ${status}.`)
  return [(performance.now() - started) / 1000, Number(String(output[3]))]
}

/** Until the page has loaded and has painted its first failure. The CPU time is the renderer process's. */
async function open(browser: Browser, file: string, ready: string): Promise<Seconds> {
  const page = await browser.newPage()
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  const started = performance.now()
  await page.goto(pathToFileURL(file).href)
  await page.waitForFunction((selector) => document.querySelector(selector) !== null, ready)
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
  const wall = (performance.now() - started) / 1000
  const { metrics } = await session.send('Performance.getMetrics')
  await page.close()
  return [wall, metrics.find(({ name }) => name === 'ProcessTime')!.value]
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'proofrun-bench-'))
  const [ours, theirs] = [path.join(folder, 'run'), path.join(folder, 'peer')]
  const executablePath =
    process.env.PROOFRUN_BROWSER_PATH || findBrowser({ headed: false, download: chromium.executablePath() })
  const browser = await chromium.launch({ executablePath })
  try {
    console.log('Making two runs of 5,000 tests, 500 of which fail with a screenshot')
    const png = await screenshot()
    proofrunRun(ours, png)
    const tools = [
      {
        args: [PROOFRUN, 'report', ours, '--no-open'],
        page: path.join(ours, 'report.html'),
        ready: '.filters:not([hidden])',
      },
      {
        args: [PLAYWRIGHT, 'merge-reports', '--reporter', 'html', playwrightRun(theirs, png)],
        page: path.join(theirs, 'playwright-report/index.html'),
        ready: '.test-file-test-outcome-unexpected',
      },
    ].map((tool) => ({ ...tool, rounds: [] as number[][] }))
    for (let round = 0; round < ROUNDS; round++) {
      for (const { args, page, ready, rounds } of tools) {
        rounds.push([
          ...build(args, theirs),
          ...(await open(browser, page, ready)),
          statSync(page).size / 1e6,
        ])
      }
    }
    const rows = ['Build, s', 'Build, CPU s', 'Open, s', 'Open, CPU s', 'Page, MB'].map((name, column) => {
      const [own, peer] = tools.map(({ rounds }) => median(rounds.map((round) => round[column]!)))
      return [
        name,
        { Proofrun: +own!.toFixed(2), Playwright: +peer!.toFixed(2), Ratio: +(own! / peer!).toFixed(2) },
      ] as const
    })
    console.table(Object.fromEntries(rows))
    console.log(
      `Medians of ${ROUNDS}. ${os.cpus().length} × ${os.cpus()[0]?.model}, load ${os.loadavg()[0]!.toFixed(1)}`,
    )
  } finally {
    await browser.close()
    rmSync(folder, { recursive: true, force: true })
  }
}
