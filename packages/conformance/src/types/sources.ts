// A user's files. They import the built package, which only a harness project can resolve.

const EXACTLY = `
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false

/** exactly<T>()(value) checks only if the value's type is T itself: not wider, narrower or any. */
export declare function exactly<Wanted>(): <Actual>(
  value: Actual,
  ...mismatch: Same<Actual, Wanted> extends true ? [] : [never]
) => void

// @ts-expect-error any passes for no other type
exactly<string>()(JSON.parse('""'))
`

const PAGE_OBJECTS = `
import {
  type BrowserContext,
  type Download,
  expect,
  type FrameLocator,
  type Locator,
  type Page,
  type Response,
  type Route,
  type Secret,
  test,
} from 'proofrun'
import { exactly } from './exactly.ts'

abstract class BasePage {
  protected abstract readonly path: string
  readonly toast: Locator

  constructor(readonly page: Page) {
    this.toast = page.getByRole('status').or(page.getByRole('alert')).first()
  }

  async open(): Promise<this> {
    const response = await this.page.goto(this.path, { waitUntil: 'domcontentloaded' })
    exactly<Response | null>()(response)
    await expect(this.page).toHaveURL(new RegExp(\`\${this.path}$\`))
    return this
  }

  byRole(role: Parameters<Page['getByRole']>[0], options?: Parameters<Page['getByRole']>[1]): Locator {
    return this.page.getByRole('main').getByRole(role, options)
  }
}

export class LoginPage extends BasePage {
  protected readonly path = '/login'

  async signIn(user: string, password: string | Secret): Promise<CartPage> {
    await this.page.getByLabel('Email', { exact: true }).fill(user)
    await this.page.getByPlaceholder(/password/i).fill(password)
    await this.page.check('#remember', { force: true })
    await Promise.all([
      this.page.waitForResponse((response) => response.request().method() === 'POST' && response.ok()),
      this.page.waitForURL((url) => url.pathname === '/cart'),
      this.byRole('button', { name: 'Sign in' }).click({ timeout: 5000 }),
    ])
    return new CartPage(this.page)
  }
}

class Row {
  constructor(readonly root: Locator) {}

  get quantity(): Locator {
    return this.root.getByRole('spinbutton')
  }

  async price(): Promise<number> {
    return Number((await this.root.locator('xpath=./td[3]').textContent())?.slice(1))
  }

  async remove(): Promise<void> {
    this.root.page().once('dialog', (dialog) => dialog.accept())
    await this.root.getByTitle('Remove').click({ modifiers: ['ControlOrMeta'], position: { x: 2, y: 2 } })
    await this.root.waitFor({ state: 'detached' })
  }
}

export class CartPage extends BasePage {
  protected readonly path = '/cart'
  private readonly payment: FrameLocator = this.page.frameLocator('iframe[name=payment]')

  row(name: string | RegExp): Row {
    return new Row(this.byRole('row').filter({ hasText: name, hasNot: this.page.getByText('Sold out') }))
  }

  async rows(): Promise<Row[]> {
    return (await this.page.locator('tr', { has: this.page.locator('td') }).all()).map((row) => new Row(row))
  }

  async pay(card: string): Promise<void> {
    await test.step('pay', async () => {
      await this.payment.getByLabel('Card').pressSequentially(card, { delay: 10 })
      exactly<string[]>()(await this.payment.getByRole('combobox').selectOption({ label: 'Norway' }))
      await this.page.keyboard.press('Enter')
    })
  }

  async attach(text: string): Promise<void> {
    const chooser = this.page.waitForEvent('filechooser')
    await this.page.click('text=Attach')
    await (await chooser).setFiles({ name: 'note.txt', mimeType: 'text/plain', buffer: Buffer.from(text) })
  }

  async invoice(): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.byRole('link').click()])
    exactly<Download>()(download)
    await download.saveAs(test.info().outputPath(download.suggestedFilename()))
    return download.path()
  }

  async help(context: BrowserContext): Promise<Page> {
    const opened = context.waitForEvent('page', { predicate: (page) => page.url().includes('help') })
    await this.page.getByAltText('Help').click({ button: 'middle' })
    return opened
  }

  async reorder(from: Row, to: Row): Promise<void> {
    await from.root.dragTo(to.root)
    const box = await to.root.boundingBox()
    if (box) await this.page.mouse.move(box.x + box.width / 2, box.y, { steps: 4 })
  }

  async seed(name: string): Promise<{ id: number }> {
    const response = await this.page.request.post('/api/cart', { data: { name }, params: { quiet: true } })
    await expect(response).toBeOK()
    return response.json()
  }

  async dismissOffers(): Promise<void> {
    await this.page.addLocatorHandler(this.byRole('dialog'), (offer) => offer.press('Escape'), { times: 1 })
  }

  async stubStock(): Promise<void> {
    await this.page.route('**/api/stock', async (route, request) => {
      exactly<Route>()(route)
      if (request.method() !== 'GET') return route.fallback()
      const response = await route.fetch()
      await route.fulfill({ response, json: { ...(await response.json<object>()), pots: 0 } })
    })
  }
}

export async function readings(page: Page, locator: Locator): Promise<void> {
  exactly<Locator>()(page.getByTestId('a').and(locator).nth(1).contentFrame().getByText('b'))
  exactly<string | null>()(await locator.getAttribute('href'))
  exactly<string | null>()(await page.textContent('h1'))
  exactly<string[]>()(await locator.allInnerTexts())
  exactly<boolean>()(await page.isVisible('h1'))
  exactly<Buffer>()(await page.screenshot({ fullPage: true, mask: [locator] }))
  exactly<Page>()(await page.waitForEvent('popup'))
  exactly<Page>()(page.on('pageerror', (error) => exactly<Error>()(error)))
  page.once('console', (message) => exactly<string>()(message.text()))
  // The parameter that receives it gives native() its type.
  exactly<number>()(((native: { id: number }) => native.id)(await page.native()))
}

export async function mistakes(page: Page, locator: Locator): Promise<void> {
  // @ts-expect-error no such role
  page.getByRole('buton')
  // @ts-expect-error no such option
  page.getByRole('button', { label: 'Save' })
  // @ts-expect-error has takes a locator
  locator.filter({ has: '.price' })
  // @ts-expect-error no such button
  await locator.click({ button: 'back' })
  // @ts-expect-error a value is a string
  await locator.fill(3)
  // @ts-expect-error a shorthand takes the selector first
  await page.fill('Ada')
  // @ts-expect-error no such state
  await locator.waitFor({ state: 'enabled' })
  // @ts-expect-error only a page has this option
  await locator.screenshot({ fullPage: true })
  // @ts-expect-error no such event
  page.on('popop', () => {})
  // @ts-expect-error a frame is not an element
  await page.frameLocator('iframe').click()
}
`

const EVALUATE = `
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

const FIXTURES = `
import {
  type APIRequestContext,
  type Browser,
  type BrowserContext,
  devices,
  type Fixtures,
  type Locator,
  mergeTests,
  type Page,
  secret,
  test as base,
  type TestInfo,
} from 'proofrun'
import { exactly } from './exactly.ts'
import { CartPage, LoginPage } from './page-objects.ts'

type Currency = 'EUR' | 'USD'
type Account = { email: string }

interface Shop {
  currency: Currency
  cart: CartPage
  addItem: (name: string) => Promise<void>
  logs: void
}

const shop = base.extend<Shop, { account: Account; region: string }>({
  currency: ['USD', { option: true }],
  region: ['eu', { option: true, scope: 'worker' }],
  account: [
    async ({ browser, region }, use, { workerIndex }) => {
      exactly<Browser>()(browser)
      await use({ email: \`\${region}\${workerIndex}@example.com\` })
    },
    { scope: 'worker', timeout: 60_000 },
  ],
  page: async ({ page, baseURL, currency }, use) => {
    exactly<Page>()(page)
    exactly<string | undefined>()(baseURL)
    await page.goto(\`/?currency=\${currency}\`)
    await use(page)
  },
  cart: async ({ page, account }, use) =>
    use(await new LoginPage(page).signIn(account.email, secret('PASSWORD'))),
  addItem: async ({ page }, use) => use((name) => page.getByRole('button', { name }).click()),
  logs: [
    async ({ page }, use, info) => {
      exactly<TestInfo>()(info)
      const lines: string[] = []
      page.on('console', (message) => lines.push(message.text()))
      await use()
      if (info.status !== info.expectedStatus) await info.attach('console', { body: lines.join('\\n') })
    },
    { auto: true },
  ],
})

const shared: Fixtures<{ banner: Locator }, object, { page: Page }> = {
  banner: ({ page }, use) => use(page.getByRole('banner')),
}
const test = mergeTests(shop, base.extend<{ banner: Locator }>(shared))

test.use({ currency: 'EUR', locale: 'de-DE', viewport: { width: 400, height: 800 }, storageState: undefined })
test.use({ ...devices['Pixel 7'] })
test.use({ locale: ({ currency }, use) => use(currency === 'EUR' ? 'de-DE' : 'en-US') })

test('has the fixtures of both', { tag: ['@cart'], suites: 'smoke' }, async (fixtures, info) => {
  exactly<Page>()(fixtures.page)
  exactly<BrowserContext>()(fixtures.context)
  exactly<APIRequestContext>()(fixtures.request)
  exactly<CartPage>()(fixtures.cart)
  exactly<Currency>()(fixtures.currency)
  exactly<Account>()(fixtures.account)
  exactly<Locator>()(fixtures.banner)
  exactly<string>()(fixtures.profile.id)
  exactly<number>()(info.retry)
  exactly<number>()(await test.step('price', () => fixtures.cart.row('Pot').price()))
})

// Replacing a fixture needs no type arguments, and keeps the others.
shop.extend({ cart: ({ page }, use) => use(new CartPage(page)) })('replaced', ({ cart, currency }) => {
  exactly<CartPage>()(cart)
  exactly<Currency>()(currency)
})

test.describe.serial('checkout', { annotation: { type: 'owner', description: 'shop' } }, () => {
  test.describe.configure({ retries: 1, timeout: 10_000 })
  test.skip(({ browserName }) => browserName === 'webkit', 'no payment frame')
  test.beforeAll(({ account }) => exactly<Account>()(account))
  test.beforeEach('add a pot', ({ addItem }) => addItem('Pot'))
  test.afterEach(({ cart }, { status }) => status === 'passed' || cart.open())

  test.for([
    { name: 'Pot', count: 1 },
    { name: 'Rake', count: 2 },
  ])('adds $name', ({ name }, { cart }) => {
    exactly<'Pot' | 'Rake'>()(name)
    exactly<CartPage>()(cart)
  })
  test.for([['Pot', 4]])('prices %s', { tag: '@price' }, ([, price]) => exactly<4>()(price))
})

// @ts-expect-error no such fixture
test('unknown', ({ basket }) => basket)
// @ts-expect-error extending leaves the base as it was
base('not extended', ({ cart }) => cart)
// @ts-expect-error no such option of a test
test('option', { retry: 2 }, () => {})
// @ts-expect-error not one of the option's values
test.use({ currency: 'GBP' })
// @ts-expect-error no such option
test.use({ viewPort: null })
// @ts-expect-error no such column
test.for([{ name: 'Pot' }])('row', ({ price }) => price)
// @ts-expect-error not the fixture's type
base.extend<{ count: number }>({ count: (_fixtures, use) => use('1') })
// @ts-expect-error a worker fixture must give its scope
base.extend<object, { port: number }>({ port: (_fixtures, use) => use(1) })
base.extend<object, { url: string }>({
  // @ts-expect-error a worker fixture outlives a page
  url: [({ page }, use) => use(String(page)), { scope: 'worker' }],
})
`

const MATCHERS = `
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

const REFERENCE = `
import type {
  APIRequestContext,
  APIResponse,
  Browser,
  BrowserContext,
  expect,
  FrameLocator,
  Locator,
  Page,
  Route,
} from 'proofrun'
// The test makes this module from docs/api.md.
import type { Documented } from './documented.ts'

type MatchersOf<Subject> = ReturnType<typeof expect<Subject>>
type Missing<Api> = Exclude<keyof Api, Documented>
/** The error names what the reference lacks. */
type None<Names extends never> = Names

export type Complete = [
  None<Missing<Page>>,
  None<Missing<Page['keyboard']>>,
  None<Missing<Page['mouse']>>,
  None<Missing<Page['clock']>>,
  None<Missing<Locator>>,
  None<Missing<FrameLocator>>,
  None<Missing<BrowserContext>>,
  None<Missing<Browser>>,
  None<Missing<Route>>,
  None<Missing<APIRequestContext>>,
  None<Missing<APIResponse>>,
  None<Missing<typeof expect>>,
  None<Missing<MatchersOf<Locator>>>,
  None<Missing<MatchersOf<Page>>>,
  None<Missing<MatchersOf<APIResponse>>>,
  None<Missing<MatchersOf<() => void>>>,
]
`

export const SOURCES = {
  'exactly.ts': EXACTLY,
  'page-objects.ts': PAGE_OBJECTS,
  'evaluate.ts': EVALUATE,
  'fixtures.ts': FIXTURES,
  'matchers.ts': MATCHERS,
  'reference.ts': REFERENCE,
}
