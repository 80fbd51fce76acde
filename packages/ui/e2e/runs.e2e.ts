import { expect } from 'proofrun'
import { APP_URL, button, heading, MARKUP, test, UI_URL } from './fixtures'

test('the list of runs', async ({ page }) => {
  const row = page.getByRole('listitem').filter({ hasText: 'tuesday' })
  await expect(row).toContainText('3 failed')
  expect(page.url()).not.toContain('token')
})

test('a run', async ({ page }) => {
  await page.getByRole('link', { name: 'tuesday' }).click()
  await page.getByLabel('Search tests').fill('price')
  await expect(page.locator('output')).toHaveText('1 test matches')
  const price = page.locator('details.test', { hasText: 'shows the price' })
  await expect(price).toContainText(MARKUP)
  await expect(page.locator('img[src=x]')).toHaveCount(0)
  const picture = price.getByRole('img', { name: /full size/ }).first()
  await picture.scrollIntoViewIfNeeded()
  await expect
    .poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0)
})

test('a video plays', async ({ page }) => {
  test.skip(!process.env.HAS_FFMPEG, 'There is no ffmpeg to record with.')
  await page.goto('/runs/tuesday')
  const video = page.locator('details.test[open] video').first()
  await video.evaluate((player: HTMLVideoElement) => player.load())
  await video.evaluate((player: HTMLVideoElement) => ((player.muted = true), player.play()))
  await expect.poll(() => video.evaluate((player: HTMLVideoElement) => player.videoWidth)).toBeGreaterThan(0)
})

test('attached HTML and SVG are shown as text, and run nothing', async ({ page }) => {
  for (const name of ['receipt', 'drawing']) {
    await page.goto('/runs/tuesday')
    await page.getByRole('link', { name }).click()
    await expect(page.locator('pre')).toContainText('<script>')
  }
  await page.goto('/')
  expect(await page.evaluate(() => localStorage.getItem('ran'))).toBeNull()
})

test('the app under test can neither frame nor read the UI', async ({ page }) => {
  const { origin } = new URL(UI_URL)
  await page.goto(APP_URL)
  expect(await page.evaluate(() => [document.cookie, localStorage.length])).toEqual(['', 0])
  expect(
    await page.evaluate(
      (url) =>
        fetch(url).then(
          () => 'read',
          () => 'refused',
        ),
      origin,
    ),
  ).toBe('refused')
  const framed = page.waitForResponse(`${origin}/`)
  await page.evaluate(
    (src) => document.body.append(Object.assign(document.createElement('iframe'), { src })),
    origin,
  )
  expect((await framed).status()).toBe(403)
  await page.goto('/')
})

test('the diff of two runs', async ({ page }) => {
  await page.goto('/runs/tuesday')
  await page.getByRole('link', { name: 'Compare with another run' }).click()
  await expect(page.getByLabel('From')).toHaveValue('monday')
  const section = (title: string) => page.locator('section', { has: heading(page, title) })
  await expect(section('New failures')).toContainText('shows the price')
  await expect(section('Healed steps')).toContainText('Pay now')
  await expect(section('Changed screenshots').getByRole('img')).toHaveCount(2)
})

test('a run against itself', async ({ page }) => {
  await page.goto('/diff?after=monday&before=tuesday')
  await expect(heading(page, 'Fixed')).toBeVisible()
  await page.getByLabel('From').selectOption('monday')
  await button(page, 'Compare').click()
  await expect(heading(page, 'Fixed')).toBeHidden()
  await expect(heading(page, 'Still failing')).toBeVisible()
})

test('a run that does not exist', async ({ page }) => {
  await page.goto('/runs/friday')
  await expect(page.getByRole('main')).toContainText('There is no run or folder named "friday"')
})
