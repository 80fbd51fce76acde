export const PAGE_OBJECTS = `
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
