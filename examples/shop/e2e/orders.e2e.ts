import { expect, pdf, secret, test } from './support/fixtures'

test.beforeEach(async ({ page, shop }) => {
  await page.goto('/orders')
  await shop.signIn(secret('SHOP_PASSWORD'))
  await page.waitForURL('/orders')
  await page.getByText('3 orders').waitFor()
})

test('a refunded order says so', async ({ page, ai }) => {
  await ai.check('Order #1003 is refunded', { within: page.getByRole('table') })
})

test('orders are listed by date', async ({ ai }) => {
  await ai.check('The orders are sorted by date, oldest first')
})

test('the status filter leaves out other orders', async ({ page, ai }) => {
  await page.getByLabel('Filter by status').selectOption('Shipped')

  await ai.check('The only order listed is #1002, and it is shipped')
})

test('an order has an invoice', async ({ page, price }) => {
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'PDF invoice 1002' }).click()
  const invoice = await pdf(await download)

  expect(invoice.pageCount).toBe(1)
  expect(invoice.text).toContain('Invoice #1002')
  expect(invoice.text).toContain(`Total ${price(76)}`)
  // A PDF is drawn without the machine's fonts, so one baseline serves every platform.
  await expect(invoice.page(1)).toHaveScreenshot('invoice', { perPlatform: false })
})
