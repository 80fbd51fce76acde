import { expect, test } from './support/fixtures'

/**
 * For a picture that every machine draws alike. It must hold no text, and is moved to the corner because the fonts
 * around it could otherwise shift it by part of a pixel.
 */
const alone = (selector: string) => ({
  perPlatform: false,
  maxDiffPixelRatio: 0.01,
  style: `${selector} { position: fixed; top: 0; left: 0; margin: 0; z-index: 9999; background-color: #888 }`,
})

test.describe({ profiles: 'maintainer' }, () => {
  test('the header shows the logo', async ({ page, site }) => {
    await site.openPackage('twine')

    const logo = 'header [data-testid=default-logo]'
    await expect(page.locator(logo)).toHaveScreenshot('logo', alone(logo))
  })

  test('a missing package shows a crossed-out folder', async ({ page, site }) => {
    await site.openPackage('lawnmower')

    await expect(page.getByRole('heading')).toHaveText("Sorry, we couldn't find it...")
    const folder = '[data-testid="404"] svg'
    await expect(page.locator(folder)).toHaveScreenshot('folder', alone(folder))
  })
})
