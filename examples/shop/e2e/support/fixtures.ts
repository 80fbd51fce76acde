import { type Page, test as base } from 'proofrun'
import { Shop } from './shop'

declare module 'proofrun' {
  interface Apps {
    admin: Page
  }
}

const CURRENCY_SIGNS: Record<string, string> = { us: '$', eu: '€' }

interface ShopFixtures {
  shop: Shop
  /** An amount as the running profile's region shows it. */
  price: (amount: number) => string
}

export const test = base.extend<ShopFixtures>({
  shop: ({ page }, use) => use(new Shop(page)),
  price: ({ profile }, use) => use((amount) => `${CURRENCY_SIGNS[profile.id]}${amount.toFixed(2)}`),
})

export { expect, pdf, secret } from 'proofrun'
