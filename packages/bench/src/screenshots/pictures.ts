import os from 'node:os'
import { playwrightDriver } from '@proofrun/playwright'
import { withShop } from '../harness/shop.ts'

const WAITING = { timeout: 60_000 }
const ignore = (): void => {}

const VIEWPORTS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
]

/** The style that makes each change to the shop's home page. */
const CHANGES = {
  'Small: the heading changes colour': 'h1 { color: #c62828 !important }',
  'Scattered: all text is spaced out': '* { letter-spacing: 0.3px !important }',
  'Whole page: moved down by 7 pixels': 'html { transform: translateY(7px) }',
  'Whole page: every colour inverted': 'html { filter: invert(1) }',
}

export interface Sample {
  change: string
  size: string
  before: Buffer
  after: Buffer
}

async function samplesAt(url: string): Promise<Sample[]> {
  const browserPath = process.env.PROOFRUN_BROWSER_PATH || undefined
  const browser = await playwrightDriver({ headed: false, browserPath, tempDir: os.tmpdir() }).launch()
  try {
    const observer = { page: ignore, lost: ignore, console: ignore, request: () => ignore }
    const samples: Sample[] = []
    for (const viewport of VIEWPORTS) {
      const page = await (await browser.newContext({ viewport }, observer)).newPage()
      await page.commands.goto(url, { ...WAITING, waitUntil: 'networkidle' })
      const take = (style?: string): Promise<Buffer> =>
        page.screenshot(undefined, { ...WAITING, type: 'png', animations: 'disabled', mask: [], style })
      const before = await take()
      const size = `${viewport.width}×${viewport.height}`
      for (const [change, style] of Object.entries(CHANGES))
        samples.push({ change, size, before, after: await take(style) })
    }
    return samples
  } finally {
    await browser.close()
  }
}

/** Screenshots of the example shop, before and after each change. */
export function takeSamples(): Promise<Sample[]> {
  return withShop(samplesAt)
}
