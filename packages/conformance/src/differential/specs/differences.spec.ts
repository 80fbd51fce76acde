import { expect, test } from '@playwright/test'

// A title gives the outcome in Playwright Test, the outcome or failure class in Proofrun, and a row of docs/playwright.md.

test('passes, no_assertions: A test with no assertion', async ({ page }) => {
  await page.goto('/one')
})

test('passes, no_assertions: A test whose only assertion failed and was caught', () => {
  try {
    expect(1).toBe(2)
  } catch {
    test.info().annotations.push({ type: 'caught' })
  }
})

test('passes, usage: A matcher of values on a locator', ({ page }) => {
  expect(page.locator('p')).toBeTruthy()
})

test('passes, usage: A matcher of values on a method that was not called', async ({ request }) => {
  // oxlint-disable-next-line typescript/unbound-method -- the mistake itself
  expect((await request.get('/one')).ok).toBeTruthy()
})

test('passes, usage: An unknown role', async ({ page }) => {
  await expect(page.getByRole('buton' as 'button')).toBeHidden()
})

test('passes, usage: An unknown option, or a value where options go', async ({ page }) => {
  await page.setContent(`<p>a</p>`)
  await expect(page.locator('p')).toBeVisible(false as never)
})

test('passes, not_awaited: An action that is not awaited', async ({ page }) => {
  await page.goto('/one')
  void page
    .locator('h1')
    .click()
    .catch(() => {})
  expect(1).toBe(1)
})

test('passes, not_awaited: A promise given to expect without resolves or rejects', () => {
  expect(Promise.resolve(false)).toBeTruthy()
})

test('passes, test_error: An expect with no matcher', () => {
  expect(1).toBe(1)
  expect(false)
})

test('passes, concurrent_commands: Two inputs at once on one page', async ({ page }) => {
  await page.setContent(`<input id="a"><input id="b">`)
  await Promise.all([page.locator('#a').fill('a'), page.locator('#b').fill('b')])
  await expect(page.locator('input')).toHaveCount(2)
})

test('passes, usage: An attribute expected to be undefined', async ({ page }) => {
  await page.setContent(`<a href="/one">a</a>`)
  await expect(page.locator('a')).toHaveAttribute('href', process.env.NO_SUCH_VARIABLE!)
})

test('passes, usage: Text expected to contain an empty list', async ({ page }) => {
  await page.setContent(`<p>a</p>`)
  await expect(page.locator('p')).toContainText([])
})

test('fails, passes: Text with a zero-width joiner or a word joiner in it', async ({ page }) => {
  await page.setContent(`<p>green&#x2060;house&#x200d;s</p>`)
  await expect(page.locator('p')).toHaveText('greenhouses', { timeout: 2000 })
})

test('fails, passes: A regular expression that matches only the normalised text', async ({ page }) => {
  await page.setContent(`<p>\n  Two&nbsp;pots\n</p>`)
  await expect(page.locator('p')).toHaveText(/^Two pots$/, { timeout: 2000 })
})

test('passes, not_awaited: A read that is not awaited', async ({ page }) => {
  await page.goto('/one')
  void page.locator('h1').isVisible()
  await expect(page.locator('h1')).toBeVisible()
})
