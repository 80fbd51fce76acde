export const MATCHERS = `
import {
  type APIResponse,
  expect,
  type Locator,
  type MatcherContext,
  mergeExpects,
  type Page,
  secret,
} from 'proofrun'
import { exactly } from './exactly.ts'

const waits = exactly<Promise<void>>()
const immediate = exactly<void>()

export function onPages(page: Page, locator: Locator, response: APIResponse): void {
  waits(expect(locator).toBeVisible({ timeout: 1000 }))
  waits(expect(locator, 'the box is clear').not.toBeChecked())
  waits(expect(locator).toHaveText(['Pot', /rake/i], { useInnerText: true }))
  waits(expect(locator).toHaveAttribute('open'))
  waits(expect(locator).toHaveAttribute('href', /cart/, { ignoreCase: true }))
  waits(expect(locator).toHaveValue(secret('PASSWORD')))
  waits(expect(locator).toHaveScreenshot('logo'))
  waits(expect(page).toHaveURL((url) => url.searchParams.has('q')))
  waits(expect(page).not.toHaveTitle(/error/))
  waits(expect(page).toMatchAriaSnapshot('- heading "Cart"'))
  waits(expect(response).toBeOK())
  waits(expect.soft(locator).toHaveCount(2))
  waits(expect.configure({ timeout: 100, soft: true })(locator).toBeHidden())

  // @ts-expect-error a locator's matcher on a string
  void expect('Cart').toHaveText('Cart')
  // @ts-expect-error the same, negated and soft
  void expect.soft('Cart').not.toBeVisible()
  // @ts-expect-error a locator's matcher on a page
  void expect(page).toBeVisible()
  // @ts-expect-error a page's matcher on a locator
  void expect(locator).toHaveURL('/')
  // @ts-expect-error a response's matcher on a page
  void expect(page).toBeOK()
  // @ts-expect-error no such role
  void expect(locator).toHaveRole('buton')
  // @ts-expect-error no such option
  void expect(locator).toHaveText('Cart', { exact: true })
  // @ts-expect-error a count is a number
  void expect(locator).toHaveCount('2')
}

export function onValues(locator: Locator, maybe: string | null): void {
  immediate(expect(1).toBeGreaterThan(0))
  immediate(expect(maybe).not.toBeNull())
  immediate(expect(JSON.parse('{}')).toHaveProperty(['items', 0]))
  immediate(expect.soft([1]).toEqual(expect.not.arrayContaining([2])))
  immediate(expect({ id: 1 }).toMatchObject({ id: expect.any(Number), at: expect.any(Date) }))
  immediate(expect(() => new URL('')).toThrow(TypeError))
  waits(expect(locator.count()).resolves.toBe(1))
  waits(expect(locator.click()).rejects.not.toThrow(/closed/))
  waits(expect.poll(() => locator.count(), { intervals: [50], message: 'rows load' }).not.toBe(0))
  waits(expect(async () => expect(await locator.count()).toBe(1)).toPass({ timeout: 1000 }))

  // @ts-expect-error no such matcher
  expect(1).toBeGreater(0)
  // @ts-expect-error only a function can be tried again
  void expect(1).toPass()
  // @ts-expect-error poll takes a function
  void expect.poll(locator.count()).toBe(1)
  // @ts-expect-error poll takes the matchers of values
  void expect.poll(() => locator).toBeVisible()
}

const withAmounts = expect.extend({
  async toHaveAmount(locator: Locator, amount: number, options?: { timeout?: number }) {
    exactly<MatcherContext>()(this)
    const actual = await locator.getAttribute('data-amount', { timeout: options?.timeout ?? this.timeout })
    const message = (): string =>
      this.utils.matcherHint('toHaveAmount', undefined, undefined, { isNot: this.isNot }) +
      this.utils.printReceived(actual)
    return { name: 'toHaveAmount', pass: Number(actual) === amount, message, expected: amount, actual }
  },
})
const withRanges = expect.extend({
  toBeBetween: (value: number, low: number, high: number) => ({
    pass: value >= low && value <= high,
    message: () => \`\${value} against \${low} to \${high}\`,
  }),
})
const merged = mergeExpects(withAmounts, withRanges)

export function custom(locator: Locator): void {
  waits(withAmounts(locator).toHaveAmount(3, { timeout: 100 }))
  waits(merged.soft(locator).not.toHaveAmount(3))
  waits(merged(locator).toBeVisible())
  waits(merged(locator).toHaveScreenshot('total'))
  immediate(merged(2).toBeBetween(1, 3))
  waits(merged.poll(() => locator.count()).toBeBetween(1, 3))
  waits(merged(locator.count()).resolves.toBeBetween(1, 3))

  // @ts-expect-error extending leaves the type of the base as it was
  void expect(locator).toHaveAmount(3)
  // @ts-expect-error the matcher takes a locator
  void merged('3').toHaveAmount(3)
  // @ts-expect-error the amount is a number
  void merged(locator).toHaveAmount('3')
  // @ts-expect-error a matcher gives pass and message
  expect.extend({ toBeOdd: (value: number) => value % 2 === 1 })
}
`
