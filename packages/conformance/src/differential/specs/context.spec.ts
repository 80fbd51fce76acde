import { expect, test } from '@playwright/test'
import { served } from './support.ts'

test('cookies are added, read and cleared', async ({ context, baseURL }) => {
  await context.addCookies([{ name: 'size', value: 'large', url: baseURL }])
  expect(await context.cookies()).toMatchObject([{ name: 'size', value: 'large' }])
  await context.clearCookies()
  expect(await context.cookies()).toEqual([])
})

test('pages of one context share storage', async ({ page, context }) => {
  await page.goto('/one')
  await page.evaluate('localStorage.size = "large"')
  const other = await context.newPage()
  await other.goto('/two')
  expect(await other.evaluate('localStorage.size')).toBe('large')
})

test('a new context is apart, unless given the state', async ({ page, context, browser }) => {
  await page.goto('/remember')
  for (const [storageState, count] of [
    [undefined, 0],
    [await context.storageState(), 1],
  ] as const) {
    const other = await browser.newContext({ storageState })
    expect(await other.cookies()).toHaveLength(count)
    await other.close()
  }
})

test('a context goes offline', async ({ page, context }) => {
  await context.setOffline(true)
  await expect(page.goto('/one')).rejects.toThrow(/DISCONNECTED|OFFLINE/)
})

test('a granted permission gives the position', async ({ page, context }) => {
  await context.grantPermissions(['geolocation'])
  await context.setGeolocation({ latitude: 12, longitude: 34 })
  await page.goto('/one')
  expect(
    await page.evaluate(
      () =>
        new Promise((done) =>
          navigator.geolocation.getCurrentPosition(({ coords }) => done(coords.latitude)),
        ),
    ),
  ).toBe(12)
})

test('the viewport has a default and can be changed', async ({ page }) => {
  expect(page.viewportSize()).toEqual({ width: 1280, height: 720 })
  await page.setViewportSize({ width: 400, height: 300 })
  expect(await page.evaluate(() => innerWidth)).toBe(400)
})

test('emulateMedia', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  expect(await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true)
})

test.describe('with options', () => {
  test.use({ locale: 'de-DE', timezoneId: 'Asia/Tokyo', testIdAttribute: 'data-qa' })

  test('locale and time zone apply', async ({ page }) => {
    expect(await page.evaluate(() => [navigator.language, new Date(0).getHours()])).toEqual(['de-DE', 9])
  })

  test('testIdAttribute applies', async ({ page }) => {
    await page.setContent(`<p data-qa="a">yes</p><p data-testid="a">no</p>`)
    await expect(page.getByTestId('a')).toHaveText('yes')
  })
})

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true })

  test('tap sends a touch', async ({ page }) => {
    await page.setContent(`<p ontouchstart="document.title = 'touched'">a</p>`)
    await page.locator('p').tap()
    await expect(page).toHaveTitle('touched')
  })
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('matchers still work', async ({ page }) => {
    await page.goto(served(`<p>a</p><script>document.body.remove()</script>`))
    await expect(page.locator('p')).toHaveText('a')
    await expect(page.locator('p')).toBeVisible()
  })
})
