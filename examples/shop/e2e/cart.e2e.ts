import { expect, test } from './support/fixtures'

test.beforeEach(async ({ page, shop }) => {
  await shop.addToCart('Hand Trowel', 'Boston Fern')
  await page.getByRole('link', { name: 'Cart (2)' }).click()
})

test('the cart lists what was added', async ({ ai, price }) => {
  await ai.check('The cart holds a Hand Trowel and a Boston Fern, for {total} in all', {
    values: { total: price(46.5) },
  })
})

test('a new quantity changes the total', async ({ page, shop, price }) => {
  await page.getByLabel('Quantity of Hand Trowel').fill('3')

  await expect(shop.total).toHaveText(price(83.5))
  await expect(page.getByRole('link', { name: 'Cart (4)' })).toBeVisible()
})

test('removing every item empties the cart', async ({ page, shop, price }) => {
  await page.getByRole('button', { name: 'Remove Hand Trowel' }).click()
  await expect(shop.total).toHaveText(price(28))

  await page.getByRole('button', { name: 'Remove Boston Fern' }).click()
  await expect(page.getByRole('heading', { name: 'Your cart is empty' })).toBeVisible()
})
