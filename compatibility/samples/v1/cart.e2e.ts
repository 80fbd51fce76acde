import { expect, test } from 'proofrun'

test('lists the plants', { case: 'cart', tag: '@cart' }, async ({ page, ai, values }) => {
  await page.goto('/account/')
  await ai.act('Open the cart')
  await expect(page.getByRole('heading')).toHaveText(String(values.heading))
  await ai.check('The cart has 2 plants')
  await ai.check('The first plant is Fern')
  await expect(page.locator('#logo')).toHaveScreenshot('logo')
})

test('has a wrong title', async ({ page }) => {
  await page.goto('/cart')
  console.log('reading the title')
  await test.info().attach('note', { body: 'Two plants', contentType: 'text/plain' })
  expect(await page.title()).toBe('Store')
})

test('leaves an order', { writes: ['local'] }, ({ cleanup }) => {
  cleanup.add('Order 1003', () => Promise.reject(new Error('The order is locked')))
  expect(1003).toBeGreaterThan(0)
})

test.skip('pays', () => {})
