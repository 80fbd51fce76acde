import { expect, test } from '@playwright/test'
import { BRIEFLY, TIMED_OUT } from './support.ts'

test('textContent, innerText and innerHTML differ', async ({ page }) => {
  await page.setContent(`<p>a  <b hidden>b</b>c</p>`)
  expect(await page.locator('p').textContent()).toBe('a  bc')
  expect(await page.locator('p').innerText()).toBe('a c')
  expect(await page.locator('p').innerHTML()).toBe('a  <b hidden="">b</b>c')
})

test('the lists of texts do not wait', async ({ page }) => {
  await page.setContent(`<p> a </p><p>b</p>`)
  expect(await page.locator('p').allTextContents()).toEqual([' a ', 'b'])
  expect(await page.locator('p').allInnerTexts()).toEqual(['a', 'b'])
  expect(await page.locator('i').allTextContents()).toEqual([])
})

test('getAttribute tells empty from absent', async ({ page }) => {
  await page.setContent(`<input required>`)
  expect(await page.locator('input').getAttribute('required')).toBe('')
  expect(await page.locator('input').getAttribute('name')).toBeNull()
})

test('inputValue reads only fields', async ({ page }) => {
  await page.setContent(`<input value=" a "><p>b</p>`)
  expect(await page.locator('input').inputValue()).toBe(' a ')
  await expect(page.locator('p').inputValue()).rejects.toThrow(/not an <input>/)
})

test('boundingBox is null for a hidden element', async ({ page }) => {
  await page.setContent(
    `<div style="position: fixed; left: 1px; top: 2px; width: 3px; height: 4px"></div><p hidden>x</p>`,
  )
  expect(await page.locator('div').boundingBox()).toEqual({ x: 1, y: 2, width: 3, height: 4 })
  expect(await page.locator('p').boundingBox()).toBeNull()
})

test('isVisible and isHidden answer at once for a missing element', async ({ page }) => {
  expect(await page.locator('p').isVisible()).toBe(false)
  expect(await page.locator('p').isHidden()).toBe(true)
})

test('isEnabled waits for a missing element', async ({ page }) => {
  await expect(page.locator('p').isEnabled(BRIEFLY)).rejects.toThrow(TIMED_OUT)
})

test('isChecked, isDisabled and isEditable', async ({ page }) => {
  await page.setContent(`<input type="checkbox" checked disabled><textarea readonly></textarea>`)
  expect(await page.locator('input').isChecked()).toBe(true)
  expect(await page.locator('input').isDisabled()).toBe(true)
  expect(await page.locator('textarea').isEditable()).toBe(false)
})

test('evaluate and evaluateAll pass an argument', async ({ page }) => {
  await page.setContent(`<p>a</p><p>b</p>`)
  expect(
    await page
      .locator('p')
      .last()
      .evaluate((node, end) => node.innerHTML + end, '!'),
  ).toBe('b!')
  expect(await page.locator('p').evaluateAll((nodes, more) => nodes.length + more, 1)).toBe(3)
})

test('evaluate carries values that JSON cannot', async ({ page }) => {
  const sent = { day: new Date(5), none: NaN, big: 7n, pattern: /a/g }
  expect(await page.evaluate((value) => value, sent)).toEqual(sent)
})

test('evaluate rejects with what the page threw', async ({ page }) => {
  await expect(page.evaluate('Promise.reject(new Error("wilted"))')).rejects.toThrow(/wilted/)
})

test('$eval and $$eval', async ({ page }) => {
  await page.setContent(`<p>a</p><p>b</p>`)
  expect(await page.$eval('p', (node) => node.innerHTML)).toBe('a')
  expect(await page.$$eval('p', (nodes) => nodes.length)).toBe(2)
})

test('ariaSnapshot', async ({ page }) => {
  await page.setContent(`<main><h2>Tools</h2><button disabled>Buy</button></main>`)
  expect(await page.locator('main').ariaSnapshot()).toBe(
    '- main:\n  - heading "Tools" [level=2]\n  - button "Buy" [disabled]',
  )
})

test('the screenshot of an element has its size', async ({ page }) => {
  await page.setContent(`<div style="width: 40px; height: 30px"></div>`)
  const png = await page.locator('div').screenshot()
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([40, 30])
})

test('title and content', async ({ page }) => {
  await page.setContent(`<title>Shed</title>`)
  expect(await page.title()).toBe('Shed')
  expect(await page.content()).toContain('<title>Shed</title>')
})

test('waitForFunction gives the value', async ({ page }) => {
  await page.setContent(`<script>setTimeout(() => document.title = 'ready', 100)</script>`)
  const handle = await page.waitForFunction(() => document.title)
  expect(await handle.jsonValue()).toBe('ready')
})
