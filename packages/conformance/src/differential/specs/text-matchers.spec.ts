import { expect, test } from '@playwright/test'
import { BRIEFLY, MISMATCH } from './support.ts'

const LIST = '<li>Fern</li><li>Moss rose</li><li>Ivy</li>'

test('toHaveText wants the whole text', async ({ page }) => {
  await page.setContent(`<p>Two pots</p>`)
  await expect(page.locator('p')).toHaveText('Two pots')
  await expect(expect(page.locator('p')).toHaveText('Two', BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('whitespace is normalised on both sides', async ({ page }) => {
  await page.setContent(`<p> Two\n\t pots </p>`)
  await expect(page.locator('p')).toHaveText('  Two   pots\n')
})

test('no-break spaces equal a space', async ({ page }) => {
  await page.setContent(`<p>1&#x202f;000&nbsp;€</p>`)
  await expect(page.locator('p')).toHaveText('1 000 €')
})

test('zero-width spaces and soft hyphens are ignored', async ({ page }) => {
  await page.setContent(`<p>green&shy;house&#x200b;s</p>`)
  await expect(page.locator('p')).toHaveText('greenhouses')
})

test('case counts unless ignoreCase is set', async ({ page }) => {
  await page.setContent(`<p>Fern</p>`)
  await expect(page.locator('p')).not.toHaveText('fern')
  await expect(page.locator('p')).toHaveText('fern', { ignoreCase: true })
})

test('ignoreCase overrides the flag of a regular expression', async ({ page }) => {
  await page.setContent(`<p>Fern</p>`)
  await expect(page.locator('p')).toHaveText(/fern/, { ignoreCase: true })
  await expect(page.locator('p')).not.toHaveText(/fern/i, { ignoreCase: false })
})

test('a regular expression matches a part, and sees line breaks', async ({ page }) => {
  await page.setContent(`<p>a\nb 12</p>`)
  await expect(page.locator('p')).toHaveText(/\d+/)
  await expect(page.locator('p')).toHaveText(/a\nb/)
})

test('hidden text counts unless useInnerText is set', async ({ page }) => {
  await page.setContent(`<p>a<b hidden>b</b></p>`)
  await expect(page.locator('p')).toHaveText('ab')
  await expect(page.locator('p')).toHaveText('a', { useInnerText: true })
})

test('scripts and styles are no text', async ({ page }) => {
  await page.setContent(`<div>a<script>1</script><style>b {}</style></div>`)
  await expect(page.locator('div')).toHaveText('a')
})

test('toHaveText waits for the text', async ({ page }) => {
  await page.setContent(
    `<p>a</p><script>setTimeout(() => document.querySelector('p').append('b'), 150)</script>`,
  )
  await expect(page.locator('p')).toHaveText('ab')
})

test('not.toHaveText fails while the text is there', async ({ page }) => {
  await page.setContent(`<p>a</p>`)
  await expect(expect(page.locator('p')).not.toHaveText('a', BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('not.toHaveText fails on a missing element', async ({ page }) => {
  await expect(expect(page.locator('p')).not.toHaveText('a', BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('a list mixes strings and regular expressions', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('li')).toHaveText(['Fern', /rose/, 'Ivy'])
})

test('a list must have every match', async ({ page }) => {
  await page.setContent(LIST)
  await expect(expect(page.locator('li')).toHaveText(['Fern', 'Moss rose'], BRIEFLY)).rejects.toThrow(
    MISMATCH,
  )
})

test('a list must be in order', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('li')).not.toHaveText(['Ivy', 'Moss rose', 'Fern'])
})

test('an empty list means no match', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('p')).toHaveText([])
  await expect(page.locator('li')).not.toHaveText([])
})

test('a negated list passes on a missing element', async ({ page }) => {
  await expect(page.locator('p')).not.toHaveText(['a'])
})

test('toContainText takes a part', async ({ page }) => {
  await page.setContent(`<p>Two pots</p>`)
  await expect(page.locator('p')).toContainText('wo p')
  await expect(expect(page.locator('p')).toContainText('Three', BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('toContainText takes some of a list, in order', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('li')).toContainText(['Fe', 'vy'])
  await expect(page.locator('li')).not.toContainText(['vy', 'Fe'])
})

test('toContainText uses each element once', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('li')).not.toContainText(['Moss', 'rose'])
})

test('toHaveValue keeps whitespace', async ({ page }) => {
  await page.setContent(`<input value=" a ">`)
  await expect(page.locator('input')).toHaveValue(' a ')
  await expect(page.locator('input')).not.toHaveValue('a')
})

test('toHaveValue refuses what is no field, even under not', async ({ page }) => {
  await page.setContent(`<p>a</p>`)
  await expect(expect(page.locator('p')).not.toHaveValue('b', BRIEFLY)).rejects.toThrow(/input/)
})

test('toHaveTitle normalises whitespace', async ({ page }) => {
  await page.setContent(`<title>The shed</title>`)
  await expect(page).toHaveTitle(' The  shed')
  await expect(expect(page).toHaveTitle('shed', BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('toHaveURL resolves a path against baseURL', async ({ page }) => {
  await page.goto('/one?a=1')
  await expect(page).toHaveURL('/one?a=1')
  await expect(expect(page).toHaveURL('/one', BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('toHaveURL takes a pattern, a function or any case', async ({ page }) => {
  await page.goto('/one?a=1')
  await expect(page).toHaveURL(/a=\d$/)
  await expect(page).toHaveURL((url) => url.searchParams.has('a'))
  await expect(page).toHaveURL('/ONE?A=1', { ignoreCase: true })
})
