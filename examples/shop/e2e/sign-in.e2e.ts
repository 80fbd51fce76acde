import { expect, secret, test } from './support/fixtures'

test('a wrong password is refused', async ({ page, shop }) => {
  await page.goto('/login')
  await shop.signIn('not-the-password')

  await expect(page.getByRole('alert')).toHaveText('Incorrect email or password.')
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeEnabled()
})

test('signing in leads back to the page that asked for it', async ({ page, shop, ai }) => {
  await page.goto('/orders')
  await expect(page).toHaveURL('/login?next=/orders')

  await shop.signIn(secret('SHOP_PASSWORD'))
  await page.getByRole('button', { name: 'Sign out' }).waitFor()

  await ai.check('The address is /orders, and Ada Lovelace is signed in')
})
