import { test as base, expect } from './support/fixtures'

// The type of what the documents in cases/ hold.
const test = base.extend<{ values: { productCount: number; product: { name: string; price: string } } }>({})

test('the header shows the logo', { case: 'header-logo' }, async ({ page }) => {
  await page.goto('/')

  // The logo holds no text, so one baseline serves every platform.
  const logo = page.getByRole('img', { name: 'Fernhill Supply logo' })
  await expect(logo).toHaveScreenshot('logo', { perPlatform: false })
})

test("prices are in the region's currency", { case: 'regional-prices' }, async ({ page, shop, values }) => {
  await page.goto('/')

  await expect(shop.products).toHaveCount(values.productCount)
  await expect(shop.products.filter({ hasText: values.product.name })).toContainText(values.product.price)
})

test.describe('search', () => {
  test('narrows the products', async ({ shop, ai }) => {
    await shop.search('pot')

    await ai.check({
      products: 'The only products are the Terracotta Pot and the Stoneware Pot',
      count: 'The stated number of products is the number listed',
    })
  })

  test('says so when nothing matches', async ({ page, shop }) => {
    await shop.search('lawnmower')

    await expect(page.getByRole('heading', { name: 'No products found' })).toBeVisible()
    await expect(shop.products).toHaveCount(0)
  })
})
