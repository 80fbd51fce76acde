import { expect, test } from './support/fixtures'

// A planner chose each step's actions once. They replay from __pins__, and the assertions decide the test.
test('a buyer orders a fern', async ({ page, shop, ai, price }) => {
  await page.goto('/')
  await ai.act('Add the {product} to the cart', { values: { product: 'Boston Fern' } })
  await expect(page.getByRole('link', { name: 'Cart (1)' })).toBeVisible()

  await ai.act('Open the cart and check out')
  await expect(page).toHaveURL('/login?next=/checkout')

  await ai.act('Sign in as ada@shop.example with {{secret:SHOP_PASSWORD}}')
  await shop.total.waitFor()
  await expect(shop.total).toHaveText(price(28))

  await ai.act('Place the order for Ada Lovelace, 12 Orchard Lane, Fernhill 12345')
  await page.waitForURL(/\/confirmation\/\d+$/)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Thank you for your order')
  await expect(page.getByRole('region', { name: 'Delivery address' })).toContainText('12 Orchard Lane')
})
