import { expect, secret, test } from './support/fixtures'
import { Shop } from './support/shop'

test(
  'a buyer sees that an admin shipped the order',
  { apps: ['admin'] },
  async ({ page, shop, apps, cleanup }) => {
    // The back office lists everybody's orders, those of other tests too.
    const name = cleanup.name('Ada')

    await test.step('the buyer orders', async () => {
      await shop.addToCart('Herb Seed Kit')
      await page.goto('/checkout')
      await shop.signIn(secret('SHOP_PASSWORD'))
      await shop.total.waitFor()
      await shop.deliverTo({
        'Full name': name,
        'Street address': '12 Orchard Lane',
        City: 'Fernhill',
        'Postal code': '12345',
      })
      await page.getByRole('button', { name: 'Place order' }).click()
      // The link moves down when the order has loaded.
      await page.waitForURL(/\/confirmation\/\d+$/)
      await shop.total.waitFor()
      await page.getByRole('link', { name: 'View your orders' }).click()
    })
    const order = page.getByRole('row', { name: '#1004' })
    await expect(order).toContainText('Processing')

    await test.step('the admin ships', async () => {
      await apps.admin.goto('/back-office')
      await new Shop(apps.admin).signIn(secret('SHOP_PASSWORD'), 'grace@shop.example')
      await apps.admin.getByRole('button', { name: `Ship #1004 to ${name}` }).click()
      await expect(apps.admin.getByRole('status')).toContainText('on its way')
    })

    await page.reload()
    await expect(order).toContainText('Shipped')
  },
)
