import { expect, test } from '@playwright/test'
import { BRIEFLY, MISMATCH } from './support.ts'

const MENU =
  '<nav><h2>Shop 24</h2><ul><li><a href="/pots">Pots</a></li><li>Seeds</li></ul><input type="checkbox" aria-label="Sale" checked></nav>'

test('an element without size is hidden', async ({ page }) => {
  await page.setContent(`<div></div>`)
  await expect(page.locator('div')).toBeHidden()
  await expect(expect(page.locator('div')).toBeVisible(BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('a missing element is hidden, detached and out of the viewport', async ({ page }) => {
  await expect(page.locator('p')).toBeHidden()
  await expect(page.locator('p')).toBeVisible({ visible: false })
  await expect(page.locator('p')).toBeAttached({ attached: false })
  await expect(page.locator('p')).not.toBeInViewport()
})

test('not.toBeHidden fails on a missing element', async ({ page }) => {
  await expect(expect(page.locator('p')).not.toBeHidden(BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('a hidden element is attached', async ({ page }) => {
  await page.setContent(`<p hidden>a</p>`)
  await expect(page.locator('p')).toBeAttached()
  await expect(expect(page.locator('p')).not.toBeAttached(BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('what a closed details element holds is hidden', async ({ page }) => {
  await page.setContent(`<details><summary>More</summary><p>a</p></details>`)
  await expect(page.locator('p')).toBeHidden()
  await page.locator('summary').click()
  await expect(page.locator('p')).toBeVisible()
})

test('toBeEnabled and toBeDisabled', async ({ page }) => {
  await page.setContent(`<button disabled>a</button><input>`)
  await expect(page.locator('button')).toBeDisabled()
  await expect(page.locator('button')).toBeEnabled({ enabled: false })
  await expect(page.locator('input')).toBeEnabled()
})

test('a missing element is not taken for enabled', async ({ page }) => {
  await expect(expect(page.locator('button')).not.toBeDisabled(BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('toBeEditable', async ({ page }) => {
  await page.setContent(`<input readonly><textarea></textarea>`)
  await expect(page.locator('textarea')).toBeEditable()
  await expect(page.locator('input')).toBeEditable({ editable: false })
})

test('toBeChecked reads aria-checked', async ({ page }) => {
  await page.setContent(`<p role="switch" aria-checked="true">a</p><input type="radio">`)
  await expect(page.locator('p')).toBeChecked()
  await expect(page.locator('input')).toBeChecked({ checked: false })
})

test('toBeChecked knows the third state', async ({ page }) => {
  await page.setContent(
    `<input type="checkbox"><script>document.querySelector('input').indeterminate = true</script>`,
  )
  await expect(page.locator('input')).toBeChecked({ indeterminate: true })
})

test('toBeChecked refuses what cannot be checked, even under not', async ({ page }) => {
  await page.setContent(`<p>a</p>`)
  await expect(expect(page.locator('p')).not.toBeChecked(BRIEFLY)).rejects.toThrow(/checkbox/)
})

test('toBeEmpty allows whitespace', async ({ page }) => {
  await page.setContent(`<p> </p><b>a</b><input value="a">`)
  await expect(page.locator('p')).toBeEmpty()
  await expect(page.locator('b')).not.toBeEmpty()
  await expect(page.locator('input')).not.toBeEmpty()
})

test('toBeInViewport takes a ratio', async ({ page }) => {
  await page.setContent(`<div style="position: fixed; top: -50px; width: 100px; height: 100px"></div>`)
  await expect(page.locator('div')).toBeInViewport({ ratio: 0.5 })
  await expect(page.locator('div')).not.toBeInViewport({ ratio: 0.6 })
})

test('toHaveCount is exact', async ({ page }) => {
  await page.setContent(`<p>a</p><p>b</p>`)
  await expect(page.locator('p')).not.toHaveCount(1)
  await expect(expect(page.locator('p')).toHaveCount(3, BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('toHaveAttribute checks presence', async ({ page }) => {
  await page.setContent(`<input required>`)
  await expect(page.locator('input')).toHaveAttribute('required')
  await expect(page.locator('input')).not.toHaveAttribute('name')
})

test('toHaveAttribute checks a value', async ({ page }) => {
  await page.setContent(`<a href="/Pots">a</a>`)
  await expect(page.locator('a')).toHaveAttribute('href', '/pots', { ignoreCase: true })
  await expect(page.locator('a')).toHaveAttribute('href', /^\/P/)
  await expect(expect(page.locator('a')).toHaveAttribute('href', 'Pots', BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('an absent attribute is not an empty one', async ({ page }) => {
  await page.setContent(`<a>a</a>`)
  await expect(page.locator('a')).not.toHaveAttribute('href', '')
})

test('toHaveClass wants the whole attribute', async ({ page }) => {
  await page.setContent(`<p class="card wide">a</p>`)
  await expect(page.locator('p')).toHaveClass('card wide')
  await expect(page.locator('p')).toHaveClass(/wide/)
  await expect(page.locator('p')).not.toHaveClass('card')
})

test('toHaveClass takes a list', async ({ page }) => {
  await page.setContent(`<p class="a">a</p><p>b</p>`)
  await expect(page.locator('p')).toHaveClass(['a', ''])
})

test('toContainClass takes whole names in any order', async ({ page }) => {
  await page.setContent(`<p class="card wide new">a</p>`)
  await expect(page.locator('p')).toContainClass('new card')
  await expect(page.locator('p')).not.toContainClass('car')
})

test('toContainClass takes a list', async ({ page }) => {
  await page.setContent(`<p class="a b">a</p><p class="c">b</p>`)
  await expect(page.locator('p')).toContainClass(['b', 'c'])
  await expect(page.locator('p')).not.toContainClass(['b'])
})

test('toHaveCSS reads the computed value', async ({ page }) => {
  await page.setContent(`<p style="color: red; --gap: 2px">a</p>`)
  await expect(page.locator('p')).toHaveCSS('color', 'rgb(255, 0, 0)')
  await expect(page.locator('p')).toHaveCSS('--gap', '2px')
  await expect(page.locator('p')).not.toHaveCSS('color', 'red')
})

test('toHaveJSProperty compares deeply', async ({ page }) => {
  await page.setContent(`<p>a</p><script>document.querySelector('p').stock = { pots: [1] }</script>`)
  await expect(page.locator('p')).toHaveJSProperty('stock', { pots: [1] })
  await expect(page.locator('p')).not.toHaveJSProperty('stock', { pots: ['1'] })
})

test('toHaveJSProperty follows a path', async ({ page }) => {
  await page.setContent(`<p data-size="l">a</p>`)
  await expect(page.locator('p')).toHaveJSProperty('dataset.size', 'l')
})

test('toHaveRole', async ({ page }) => {
  await page.setContent(`<a href="/">a</a><button role="tab">b</button>`)
  await expect(page.locator('a')).toHaveRole('link')
  await expect(page.locator('button')).not.toHaveRole('button')
})

test('toHaveAccessibleName', async ({ page }) => {
  await page.setContent(`<button aria-label="Close">x</button>`)
  await expect(page.locator('button')).toHaveAccessibleName('Close')
  await expect(page.locator('button')).not.toHaveAccessibleName('x')
})

test('toHaveAccessibleDescription', async ({ page }) => {
  await page.setContent(`<input aria-describedby="a b"><p id="a">Eight</p><p id="b" hidden>letters</p>`)
  await expect(page.locator('input')).toHaveAccessibleDescription('Eight letters')
})

test('an error message counts only on an invalid field', async ({ page }) => {
  await page.setContent(
    `<input aria-invalid="true" aria-errormessage="a"><textarea aria-errormessage="a"></textarea><p id="a">Too short</p>`,
  )
  await expect(page.locator('input')).toHaveAccessibleErrorMessage('Too short')
  await expect(page.locator('textarea')).not.toHaveAccessibleErrorMessage('Too short')
})

test('an ARIA snapshot may leave nodes out', async ({ page }) => {
  await page.setContent(MENU)
  await expect(page.locator('nav')).toMatchAriaSnapshot('- heading /Shop \\d+/\n- list:\n  - listitem: Seeds')
})

test('an ARIA snapshot keeps order', async ({ page }) => {
  await page.setContent(MENU)
  await expect(expect(page.locator('nav')).toMatchAriaSnapshot('- list\n- heading', BRIEFLY)).rejects.toThrow(
    MISMATCH,
  )
})

test('an ARIA snapshot checks states', async ({ page }) => {
  await page.setContent(MENU)
  await expect(page.locator('nav')).toMatchAriaSnapshot('- checkbox "Sale" [checked]')
  await expect(page.locator('nav')).not.toMatchAriaSnapshot('- heading [level=1]')
})

test('an ARIA snapshot checks where a link goes', async ({ page }) => {
  await page.setContent(MENU)
  await expect(page.locator('nav')).toMatchAriaSnapshot('- link "Pots":\n  - /url: /pots')
  await expect(page.locator('nav')).not.toMatchAriaSnapshot('- link "Pots":\n  - /url: /seeds')
})

test('an ARIA snapshot can ask for all children', async ({ page }) => {
  await page.setContent(MENU)
  await expect(page.locator('nav')).not.toMatchAriaSnapshot(
    '- list:\n  - /children: equal\n  - listitem: Seeds',
  )
})
