import { readFile } from 'node:fs/promises'
import { TARBALL } from '../registry/publication.js'
import { expect, test } from './support/fixtures'

// A public package is the same for both accounts, so one is enough.
test.describe('a package', { profiles: 'reader' }, () => {
  test('shows its readme and how to install it', async ({ site, ai }) => {
    await site.openPackage('trowel')
    await site.sidebar.waitFor()

    await ai.check({
      readme: 'The readme is headed "Trowel" and has a "Usage" section',
      install: 'The page offers the command "npm install trowel@2.0.0"',
    })
  })

  test('lists its versions', async ({ page, site, ai }) => {
    await site.openPackage('trowel', 'Versions')

    await ai.check('The history lists 2.0.0, 1.1.0 and 1.0.0, in that order', {
      within: page.getByTestId('versions'),
    })
  })

  test('opens at an older version', async ({ page, site, ai }) => {
    await site.openPackage('trowel')
    await ai.act('Open version {version} from the history', { values: { version: '1.1.0' } })

    await expect(page).toHaveURL('/-/web/detail/trowel/v/1.1.0')
    await expect(site.sidebar).toContainText('npm install trowel@1.1.0')
  })

  test('links to its dependencies', async ({ page, site }) => {
    await site.openPackage('trowel', 'Dependencies')
    await page.getByRole('button', { name: 'twine: ^0.3.0' }).click()

    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Twine')
  })

  test('warns when it is deprecated', async ({ site, ai }) => {
    await site.openPackage('sundial')
    await site.sidebar.waitFor()

    await ai.check('An alert says "It stops at night. Use a clock."')
  })

  test('can be downloaded', async ({ page, site }) => {
    await site.openPackage('twine')
    const started = page.waitForEvent('download')
    await page.getByRole('button', { name: 'Download tarball' }).click()
    const download = await started

    expect(download.suggestedFilename()).toBe('twine-0.3.1.tgz')
    expect((await readFile(await download.path())).equals(TARBALL)).toBe(true)
  })
})
