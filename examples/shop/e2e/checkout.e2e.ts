import { expect, secret, test } from './support/fixtures'

test('a buyer places an order', { tag: '@smoke' }, async ({ page, shop, ai, price }) => {
  await test.step('fill the cart', async () => {
    await shop.addToCart('Copper Watering Can', 'Herb Seed Kit')
    await page.getByRole('link', { name: 'Cart (2)' }).click()
    await page.getByRole('button', { name: 'Check out' }).click()
  })

  await test.step('sign in', () => shop.signIn(secret('SHOP_PASSWORD')))

  await test.step('review and order', async () => {
    await expect(shop.total).toHaveText(price(60))
    await shop.deliverTo({
      'Full name': 'Ada Lovelace',
      'Street address': '12 Orchard Lane',
      City: 'Fernhill',
      'Postal code': '12345',
    })
    await page.getByRole('button', { name: 'Place order' }).click()
  })

  await expect(page).toHaveURL(/\/confirmation\/\d+$/)
  await ai.check(
    {
      confirmed: 'The order is confirmed, with its number',
      total: 'The order comes to {total}',
      address: 'It will be delivered to 12 Orchard Lane',
    },
    { values: { total: price(60) } },
  )
  await expect(page.getByRole('link', { name: 'Cart (0)' })).toBeVisible()
})
