// These tests are run by packages/conformance/src/ui, which starts the UI on a small project.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, type Page, test as base } from 'proofrun'

export const { UI_URL = '', APP_URL = '', PROJECT = '' } = process.env
export const MARKUP = '<img src=x onerror="document.title=1">'

export const projectFile = (file: string): string => readFileSync(path.join(PROJECT, file), 'utf8')

/** Tells the app under test what to do, or asks what it has seen. */
export const app = async (order: string): Promise<string> =>
  (await fetch(`${APP_URL}/control/${order}`)).text()

async function photograph(page: Page, name: string): Promise<void> {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme })
    const file = `${name.replace(/\W+/g, '-')}-${page.viewportSize()!.width}-${colorScheme}.png`
    await page.screenshot({ path: path.join(process.env.UI_PICTURES!, file), fullPage: true })
  }
}

/** Starts from the address that the UI printed. Each test's last page must fit its window, and none may break the policy. */
export const test = base.extend<{ opened: void }>({
  opened: [
    async ({ page }, use) => {
      const faults: string[] = []
      page.on('pageerror', (error) => void faults.push(error.message))
      page.on('console', (line) => {
        if (/Content Security Policy/.test(line.text())) faults.push(line.text())
      })
      await page.goto(UI_URL)
      await use()
      if (process.env.UI_PICTURES) await photograph(page, base.info().title)
      expect(faults).toEqual([])
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      ).toBeLessThanOrEqual(0)
    },
    { auto: true },
  ],
})

export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name })
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
export const problem = (page: Page) => page.locator('.problem:not(:empty)')
export const said = (page: Page) => page.locator('#said')
