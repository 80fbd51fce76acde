import type { Locator, Page, Secret } from 'proofrun'

/** What a buyer does in the shop. Tests say what should come of it. */
export class Shop {
  readonly products: Locator
  readonly total: Locator

  constructor(private readonly page: Page) {
    this.products = page.getByRole('list', { name: 'Products' }).getByRole('listitem')
    this.total = page.getByTestId('total')
  }

  async search(words: string): Promise<void> {
    await this.page.goto('/')
    await this.products.first().waitFor()
    const answered = this.page.waitForResponse(/\/api\/products\?q=/)
    await this.page.getByLabel('Search products').fill(words)
    await answered
  }

  /** Starts from an empty cart. */
  async addToCart(...products: string[]): Promise<void> {
    await this.page.goto('/')
    for (const [index, product] of products.entries()) {
      await this.page.getByRole('button', { name: `Add to cart: ${product}` }).click()
      await this.page.getByRole('link', { name: `Cart (${index + 1})` }).waitFor()
    }
  }

  async openCart(): Promise<void> {
    await this.page.getByRole('link', { name: /^Cart/ }).click()
    await this.page.waitForURL('/cart')
    await this.total.waitFor()
  }

  /** Fills in the sign-in form of the open page. */
  async signIn(password: string | Secret, email = 'ada@shop.example'): Promise<void> {
    await this.page.getByLabel('Email').fill(email)
    await this.page.getByLabel('Password').fill(password)
    await this.page.getByRole('button', { name: 'Sign in' }).click()
  }

  async deliverTo(
    address: Record<'Full name' | 'Street address' | 'City' | 'Postal code', string>,
  ): Promise<void> {
    for (const [label, value] of Object.entries(address)) await this.page.getByLabel(label).fill(value)
  }
}
