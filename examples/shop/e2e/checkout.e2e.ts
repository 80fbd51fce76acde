import { expect, secret, test } from './support/fixtures'

test('a buyer places an order', { tag: '@smoke' }, async ({ page, shop, ai, price }) => {
  await test.step('fill the cart', async () => {
    await shop.addToCart('Copper Watering Can', 'Herb Seed Kit')
    await shop.openCart()
    await page.getByRole('button', { name: 'Check out' }).click()
    await page.waitForURL('/login?next=/checkout')
  })

  await test.step('sign in', async () => {
    await shop.signIn(secret('SHOP_PASSWORD'))
    await page.waitForURL('/checkout')
    await shop.total.waitFor()
  })

  await test.step('review and order', async () => {
    await expect(shop.total).toHaveText(price(60))
    await shop.deliverTo({
      'Full name': 'Ada Lovelace',
      'Street address': '12 Orchard Lane',
      City: 'Fernhill',
      'Postal code': '12345',
    })
    await page.getByRole('button', { name: 'Place order' }).click()
    await page.waitForURL(/\/confirmation\/\d+$/)
    await shop.total.waitFor()
  })

  await ai.check(
    {
      confirmed: 'The order is confirmed, with its number',
      total: 'The order comes to {total}',
      address: 'It will be delivered to 12 Orchard Lane',
    },
    { values: { total: price(60) } },
  )
  await ai.check('No error is shown', { within: page.getByRole('main') })
  await expect(page.getByRole('link', { name: 'Cart (0)' })).toBeVisible()
})
