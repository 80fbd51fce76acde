import { expect, test } from './support/fixtures'

test.describe('the maintainer', { profiles: 'maintainer', writes: ['local'], lock: 'packages' }, () => {
  test('publishes a package, and the home page lists it', async ({ page, site, registry, newPackage }) => {
    await expect(await registry.publish(newPackage, '1.0.0')).toBeOK()

    await page.goto('/')
    await site.packageNames.filter({ hasText: newPackage }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Release 1.0.0')
  })

  test('cannot publish a version twice', async ({ registry, newPackage }) => {
    await expect(await registry.publish(newPackage, '1.0.0')).toBeOK()

    expect((await registry.publish(newPackage, '1.0.0')).status()).toBe(409)
    await expect(await registry.publish(newPackage, '1.0.1')).toBeOK()
  })

  test('unpublishes a package, and its page is gone', async ({ page, site, registry, newPackage }) => {
    await expect(await registry.publish(newPackage, '1.0.0')).toBeOK()
    await site.openPackage(newPackage)
    await expect(site.sidebar).toContainText(`npm install ${newPackage}@1.0.0`)

    await expect(await registry.unpublish(newPackage)).toBeOK()
    await page.reload()
    await expect(page.getByRole('heading')).toHaveText("Sorry, we couldn't find it...")
  })
})

// It declares a write because it tries one.
test(
  'the reader cannot publish',
  { profiles: 'reader', writes: ['local'] },
  async ({ registry, newPackage }) => {
    const response = await registry.publish(newPackage, '1.0.0')

    expect(response.status()).toBe(403)
    expect(await response.text()).toContain('grace is not allowed to publish')
  },
)
