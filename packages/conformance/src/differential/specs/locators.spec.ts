import { expect, test } from '@playwright/test'

const LIST = '<ul><li>Fern <b>new</b></li><li>Moss</li><li hidden>Ivy</li></ul>'

test('CSS finds hidden elements too', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('ul > li')).toHaveCount(3)
})

test('a selector that starts with two slashes is XPath', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('//li[2]')).toHaveText('Moss')
})

test('two dots go to the parent', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('b').locator('..')).toHaveText('Fern new')
})

test('text= and :has-text work in a selector', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('text=moss')).toHaveText('Moss')
  await expect(page.locator('li:has-text("fern") >> b')).toHaveText('new')
})

test('a malformed selector is refused, even under not', async ({ page }) => {
  await page.setContent(LIST)
  await expect(expect(page.locator('li[')).not.toBeVisible()).rejects.toThrow(/selector/)
})

test('first, last and nth pick by position', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('li').first()).toContainText('Fern')
  await expect(page.locator('li').nth(1)).toHaveText('Moss')
  await expect(page.locator('li').last()).toHaveText('Ivy')
})

test('nth past the end matches nothing', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('li').nth(3)).toHaveCount(0)
})

test('all gives a locator for each match', async ({ page }) => {
  await page.setContent(LIST)
  const items = await page.locator('li').all()
  expect(items).toHaveLength(3)
  await expect(items[1]!).toHaveText('Moss')
})

test('filter by text ignores case', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('li').filter({ hasText: 'MOSS' })).toHaveText('Moss')
})

test('filter leaves out by a regular expression', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('li').filter({ hasNotText: /^[FM]/ })).toHaveText('Ivy')
})

test('has and hasNot look inside each match', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('li', { has: page.locator('b') })).toHaveText('Fern new')
  await expect(page.locator('li').filter({ hasNot: page.locator('b') })).toHaveText(['Moss', 'Ivy'])
})

test('filter by visibility', async ({ page }) => {
  await page.setContent(LIST)
  await expect(page.locator('li').filter({ visible: false })).toHaveText('Ivy')
  await expect(page.locator('li').filter({ visible: true })).toHaveCount(2)
})

test('and keeps what both match', async ({ page }) => {
  await page.setContent(`<button title="x">A</button><button>B</button><i title="x">C</i>`)
  await expect(page.getByRole('button').and(page.getByTitle('x'))).toHaveText('A')
})

test('or gives both in document order', async ({ page }) => {
  await page.setContent(`<i>A</i><b>B</b>`)
  await expect(page.locator('b').or(page.locator('i'))).toHaveText(['A', 'B'])
})

test('a locator can be chained onto another', async ({ page }) => {
  await page.setContent(`<b>out</b><p><b>in</b></p>`)
  await expect(page.locator('p').locator(page.locator('b'))).toHaveText('in')
})

test('a locator is looked up again at each use', async ({ page }) => {
  const heading = page.locator('h1')
  await page.setContent(`<h1>One</h1>`)
  await expect(heading).toHaveText('One')
  await page.setContent(`<h1>Two</h1>`)
  await expect(heading).toHaveText('Two')
})

test('getByText matches a part in any case, unless exact', async ({ page }) => {
  await page.setContent(`<p>Potting soil</p><p>soil</p>`)
  await expect(page.getByText('SOIL')).toHaveCount(2)
  await expect(page.getByText('soil', { exact: true })).toHaveCount(1)
})

test('getByText takes the innermost element and skips scripts', async ({ page }) => {
  await page.setContent(`<div><span>Rake</span></div><script>// Rake</script>`)
  await expect(page.getByText('Rake')).toHaveJSProperty('tagName', 'SPAN')
})

test('getByText takes quotes and selector syntax literally', async ({ page }) => {
  await page.setContent(`<p>6" pot >> it's big</p>`)
  await expect(page.getByText(`6" pot >> it's`)).toBeVisible()
})

test('getByText keeps the flags of a regular expression', async ({ page }) => {
  await page.setContent(`<p>Order 42</p>`)
  await expect(page.getByText(/^order \d+$/i)).toHaveCount(1)
  await expect(page.getByText(/^order/)).toHaveCount(0)
})

test('getByLabel follows for, nesting and ARIA', async ({ page }) => {
  await page.setContent(
    `<label for="a">Size A</label><input id="a"><label>Size B<input></label><input aria-label="Size C"><p id="d">Size D</p><input aria-labelledby="d">`,
  )
  await expect(page.getByLabel('Size')).toHaveCount(4)
})

test('getByPlaceholder', async ({ page }) => {
  await page.setContent(`<input id="a" placeholder="Search"><input placeholder="Search all">`)
  await expect(page.getByPlaceholder('Search', { exact: true })).toHaveId('a')
})

test('getByAltText', async ({ page }) => {
  await page.setContent(`<img id="a" alt="A red rose"><img alt="A tulip">`)
  await expect(page.getByAltText('rose')).toHaveId('a')
})

test('getByTitle', async ({ page }) => {
  await page.setContent(`<i title="3 unread">a</i><i title="none unread">b</i>`)
  await expect(page.getByTitle(/^\d/)).toHaveText('a')
})

test('getByTestId matches the whole id', async ({ page }) => {
  await page.setContent(`<i data-testid="row">a</i><i data-testid="row-2">b</i>`)
  await expect(page.getByTestId('row')).toHaveText('a')
  await expect(page.getByTestId(/^row/)).toHaveCount(2)
})

test('getByRole matches a part of the name, unless exact', async ({ page }) => {
  await page.setContent(`<button>Save</button><div role="button">Save all</div>`)
  await expect(page.getByRole('button', { name: 'save' })).toHaveCount(2)
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toHaveCount(1)
})

test('getByRole skips hidden elements unless asked', async ({ page }) => {
  await page.setContent(`<button hidden>A</button><button aria-hidden="true">B</button>`)
  await expect(page.getByRole('button')).toHaveCount(0)
  await expect(page.getByRole('button', { includeHidden: true })).toHaveCount(2)
})

test('getByRole by level', async ({ page }) => {
  await page.setContent(`<h1>A</h1><h2>B</h2>`)
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('B')
})

test('getByRole by checked', async ({ page }) => {
  await page.setContent(`<input type="checkbox" checked><input type="checkbox" id="b">`)
  await expect(page.getByRole('checkbox', { checked: false })).toHaveId('b')
})

test('getByRole by pressed, expanded and disabled', async ({ page }) => {
  await page.setContent(
    `<button aria-pressed="true">A</button><button aria-expanded="true">B</button><button disabled>C</button>`,
  )
  await expect(page.getByRole('button', { pressed: true })).toHaveText('A')
  await expect(page.getByRole('button', { expanded: true })).toHaveText('B')
  await expect(page.getByRole('button', { disabled: true })).toHaveText('C')
})

test('getByRole by selected', async ({ page }) => {
  await page.setContent(`<p role="tab">A</p><p role="tab" aria-selected="true">B</p>`)
  await expect(page.getByRole('tab', { selected: true })).toHaveText('B')
})
