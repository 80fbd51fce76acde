import { expect, SIGNED_OUT, test } from './support/fixtures'

test('the menu greets the account', async ({ page, site, profile }) => {
  await site.openPackage('twine')
  await site.accountButton.click()

  await expect(page.getByRole('menuitem')).toHaveText([`Hi ${profile.account}`, 'Logout'])
})

test.describe('a private package', () => {
  // Signing out only drops this browser's copy of the token, so the other tests keep their login.
  test('shows until the maintainer signs out', { profiles: 'maintainer' }, async ({ page, site }) => {
    await site.openPackage('@internal/payroll')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Payroll')

    await site.accountButton.click()
    await page.getByRole('menuitem', { name: 'Logout' }).click()

    await expect(site.loginButton).toBeVisible()
    await expect(page.getByRole('heading', { name: 'you need credentials' })).toBeVisible()
  })

  test('is refused to the reader', { profiles: 'reader' }, async ({ page, site }) => {
    await site.openPackage('@internal/payroll')

    await expect(page.getByRole('heading', { name: 'you need credentials' })).toBeVisible()
    await expect(site.accountButton).toBeVisible()
  })
})

// A visitor is the same under both profiles, so one is enough.
test.describe('a visitor', { profiles: 'reader' }, () => {
  test.use(SIGNED_OUT)

  test('is told of a wrong password', async ({ page, site }) => {
    await site.openPackage('twine')
    await site.signIn('grace', 'not-her-password')

    await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Invalid username or password')
  })

  test('gets public manifests only', async ({ request }) => {
    const manifest = await request.get('/trowel')
    expect(await manifest.json()).toMatchObject({ 'dist-tags': { latest: '2.0.0' } })

    expect((await request.get('/@internal%2Fpayroll')).status()).toBe(401)
  })
})
