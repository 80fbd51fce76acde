import os from 'node:os'
import type { Trees } from '@proofrun/ai'
import { bySelector, Secrets, type Tab, treeOf } from '@proofrun/core'
import { playwrightDriver } from '@proofrun/playwright'

/** Gives the trees that a check would read of this HTML, or nothing when `within` is not one element. */
export type ReadTrees = (html: string, within?: string) => Promise<Trees | undefined>

const WAITING = { timeout: 60_000 }
const ignore = (): void => {}

export async function withBrowser<Result>(use: (read: ReadTrees) => Promise<Result>): Promise<Result> {
  const browserPath = process.env.PROOFRUN_BROWSER_PATH || undefined
  const browser = await playwrightDriver({ headed: false, browserPath, tempDir: os.tmpdir() }).launch()
  try {
    const observer = { page: ignore, lost: ignore, console: ignore, request: () => ignore }
    const driver = await (await browser.newContext({}, observer)).newPage()
    // All that `treeOf` needs of a tab.
    const tab = {
      driver,
      session: { passwords: new Set(), host: { secrets: new Secrets() } },
    } as unknown as Tab
    return await use(async (html, within) => {
      await driver.commands.setContent!(`<!doctype html>${html}`, WAITING)
      const page = await treeOf(tab, undefined, WAITING)
      if (within === undefined) return { scope: page, page }
      const steps = bySelector(within)
      if ((await driver.locate(steps).count()) !== 1) return undefined
      return { scope: await treeOf(tab, steps, WAITING), page, scoped: true }
    })
  } finally {
    await browser.close()
  }
}
