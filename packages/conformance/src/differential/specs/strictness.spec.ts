import { expect, test } from '@playwright/test'
import { AMBIGUOUS } from './support.ts'

test.beforeEach(({ page }) =>
  page.setContent(`<button onclick="document.title = 'a'">A</button><button hidden>B</button><input><input>`),
)

test('click refuses two matches, though one is hidden', async ({ page }) => {
  await expect(page.locator('button').click()).rejects.toThrow(AMBIGUOUS)
  await expect(page).toHaveTitle('')
})

test('fill refuses two matches', async ({ page }) => {
  await expect(page.locator('input').fill('x')).rejects.toThrow(AMBIGUOUS)
})

test('a reading refuses two matches', async ({ page }) => {
  await expect(page.locator('button').textContent()).rejects.toThrow(AMBIGUOUS)
})

test('isVisible refuses two matches', async ({ page }) => {
  await expect(page.locator('button').isVisible()).rejects.toThrow(AMBIGUOUS)
})

test('waitFor refuses two matches', async ({ page }) => {
  await expect(page.locator('button').waitFor()).rejects.toThrow(AMBIGUOUS)
})

test('evaluate refuses two matches', async ({ page }) => {
  await expect(page.locator('button').evaluate((node) => node.id)).rejects.toThrow(AMBIGUOUS)
})

test('a matcher refuses two matches', async ({ page }) => {
  await expect(expect(page.locator('button')).toHaveText('A')).rejects.toThrow(AMBIGUOUS)
})

test('a negated matcher refuses two matches', async ({ page }) => {
  await expect(expect(page.locator('button')).not.toHaveText('Z')).rejects.toThrow(AMBIGUOUS)
})

test('toBeHidden refuses two matches', async ({ page }) => {
  await expect(expect(page.locator('button')).toBeHidden()).rejects.toThrow(AMBIGUOUS)
})

test('or is strict when both sides match', async ({ page }) => {
  await expect(expect(page.getByText('A').or(page.getByText('B'))).toBeAttached()).rejects.toThrow(AMBIGUOUS)
})

test('a selector shorthand takes the first match', async ({ page }) => {
  await page.click('button')
  await expect(page).toHaveTitle('a')
  expect(await page.textContent('button')).toBe('A')
})
