export const FIXTURES = `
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
