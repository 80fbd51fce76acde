export const EVALUATE = `
import type { Locator, Page } from 'proofrun'
import { exactly } from './exactly.ts'

export async function inference(page: Page, locator: Locator): Promise<void> {
  exactly<string>()(await page.evaluate(() => document.title))
  exactly<number>()(await page.evaluate(async () => (await fetch('/')).status))
  exactly<string | null>()(await page.evaluate((key) => localStorage.getItem(key), 'theme'))
  exactly<{ sum: number }>()(await page.evaluate(({ a, b }) => ({ sum: a + b }), { a: 1, b: 2 }))
  exactly<number>()(await page.evaluate(([a, b]) => a * b, [2, 3]))
  exactly<unknown>()(await page.evaluate('1 + 1'))
  exactly<number>()(await page.evaluate<number>('1 + 1'))

  await locator.evaluate((element) => exactly<HTMLElement | SVGElement>()(element))
  exactly<string>()(await locator.evaluate((element) => getComputedStyle(element).color))
  exactly<string>()(await locator.evaluate((input: HTMLInputElement) => input.value))
  exactly<boolean>()(await locator.evaluate((element, name) => element.hasAttribute(name), 'open'))
  exactly<string[]>()(await locator.evaluateAll((elements) => elements.map(({ id }) => id)))
  exactly<string[]>()(
    await locator.evaluateAll((links: HTMLAnchorElement[]) => links.map(({ href }) => href)),
  )
  exactly<string>()(await page.$eval('h1', (element) => element.id))
  exactly<number>()(await page.$$eval('li', (items, more) => items.length + more, 1))

  exactly<boolean>()(await (await page.waitForFunction((least) => scrollY > least, 100)).jsonValue())
  await page.addInitScript((seed) => exactly<number>()(seed), 42)
  await page.exposeFunction('double', (value: number) => value * 2)
}

export async function mistakes(page: Page, locator: Locator): Promise<void> {
  // @ts-expect-error the argument is not what the function takes
  await page.evaluate((key: string) => key.length, 1)
  // @ts-expect-error the argument has no such property
  await page.evaluate((size) => size.height, { width: 1 })
  // @ts-expect-error not every element has a value
  await locator.evaluate((element) => element.value)
}
`
