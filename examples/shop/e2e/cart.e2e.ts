import { expect, test } from './support/fixtures'

test.beforeEach(async ({ shop }) => {
  await shop.addToCart('Hand Trowel', 'Boston Fern')
  await shop.openCart()
})

test('the cart lists what was added', async ({ ai, price }) => {
  await ai.check('The cart holds a Hand Trowel and a Boston Fern, for {total} in all', {
    values: { total: price(46.5) },
  })
})

test('a new quantity changes the total', async ({ page, ai, price }) => {
  await page.getByLabel('Quantity of Hand Trowel').fill('3')
  await page.getByRole('row', { name: 'Hand Trowel' }).getByText(price(55.5)).waitFor()

  await ai.check({
    total: 'The total is the sum of the prices',
    badge: 'The link to the cart counts 4 items',
  })
})

test('removing every item empties the cart', async ({ page, shop, price }) => {
  await page.getByRole('button', { name: 'Remove Hand Trowel' }).click()
  await expect(shop.total).toHaveText(price(28))

  await page.getByRole('button', { name: 'Remove Boston Fern' }).click()
  await expect(page.getByRole('heading', { name: 'Your cart is empty' })).toBeVisible()
})
