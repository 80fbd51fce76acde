import { test as base, expect } from './support/fixtures'

// The type of what cases/package-list.md holds.
const test = base.extend<{ values: { listed: string[]; found: string[] } }>({})

// These tests read the list of all packages, which those of publishing.e2e.ts change.
test.describe('the home page', { lock: 'packages' }, () => {
  test.beforeEach(({ page }) => page.goto('/'))

  test('lists what the account may see', { case: 'package-list' }, async ({ site, values }) => {
    await expect(site.packageNames).toHaveText(values.listed)
  })

  test('finds only what the account may see', { case: 'package-list' }, async ({ page, site, values }) => {
    await site.searchBox.fill('office')

    const options = page.getByRole('option')
    await expect(options).toHaveCount(values.found.length)
    for (const name of values.found) await expect(options.filter({ hasText: name })).toBeVisible()
  })

  test('leads from a search to the package', { profiles: 'reader' }, async ({ page, ai }) => {
    await ai.act('Search for {name} and open it', { values: { name: 'twine' } })

    await expect(page).toHaveURL('/-/web/detail/twine')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Twine')
  })
})
