import { expect, test } from '@playwright/test'
import { BRIEFLY, MISMATCH, ONE_TRY, TIMED_OUT } from './support.ts'

const SELECT =
  '<option value="s">Small</option><option value="m">Medium</option><option value="l">Large</option>'
const file = (name: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from('seeds') })

test('click with a button and a modifier', async ({ page }) => {
  await page.setContent(`<p onmousedown="document.title = [event.button, event.shiftKey]">x</p>`)
  await page.locator('p').click({ button: 'right', modifiers: ['Shift'] })
  await expect(page).toHaveTitle('2,true')
})

test('click at a position', async ({ page }) => {
  await page.setContent(`<p onclick="document.title = [event.offsetX, event.offsetY]">x</p>`)
  await page.locator('p').click({ position: { x: 30, y: 5 } })
  await expect(page).toHaveTitle('30,5')
})

test('dblclick sends two clicks first', async ({ page }) => {
  await page.setContent(`<p onclick="document.title += 'c'" ondblclick="document.title += 'd'">x</p>`)
  await page.locator('p').dblclick()
  await expect(page).toHaveTitle('ccd')
})

test('hover applies the hover style', async ({ page }) => {
  await page.setContent(`<style>b { display: none } p:hover b { display: inline }</style><p>x<b>tip</b></p>`)
  await page.locator('p').hover()
  await expect(page.locator('b')).toBeVisible()
})

test('tap needs a touch screen', async ({ page }) => {
  await page.setContent(`<p>x</p>`)
  await expect(page.locator('p').tap()).rejects.toThrow(/hasTouch/)
})

test('fill replaces the value with one input event', async ({ page }) => {
  await page.setContent(`<input value="old" oninput="document.title += 'i'">`)
  await page.locator('input').fill('new')
  await expect(page.locator('input')).toHaveValue('new')
  await expect(page).toHaveTitle('i')
})

test('fill writes into editable content', async ({ page }) => {
  await page.setContent(`<div contenteditable>old</div>`)
  await page.locator('div').fill('Grüße 🌱')
  await expect(page.locator('div')).toHaveText('Grüße 🌱')
})

test('fill takes a date', async ({ page }) => {
  await page.setContent(`<input type="date">`)
  await page.locator('input').fill('2031-04-05')
  await expect(page.locator('input')).toHaveValue('2031-04-05')
})

test('fill refuses letters in a number field', async ({ page }) => {
  await page.setContent(`<input type="number">`)
  await expect(page.locator('input').fill('ten')).rejects.toThrow(/Cannot type/)
})

test('fill refuses what is no field', async ({ page }) => {
  await page.setContent(`<p>x</p>`)
  await expect(page.locator('p').fill('y')).rejects.toThrow(/not an <input>/)
})

test('clear empties a field', async ({ page }) => {
  await page.setContent(`<textarea>old</textarea>`)
  await page.locator('textarea').clear()
  await expect(page.locator('textarea')).toBeEmpty()
})

test('press submits a form with Enter', async ({ page }) => {
  await page.setContent(`<form onsubmit="document.title = 'sent'; return false"><input></form>`)
  await page.locator('input').press('Enter')
  await expect(page).toHaveTitle('sent')
})

test('press refuses an unknown key', async ({ page }) => {
  await page.setContent(`<input>`)
  await expect(page.locator('input').press('Entre')).rejects.toThrow(/Unknown key/)
})

test('pressSequentially sends each key', async ({ page }) => {
  await page.setContent(`<input onkeydown="document.title += event.key + '.'">`)
  await page.locator('input').pressSequentially('ab')
  await expect(page).toHaveTitle('a.b.')
})

test('check leaves a checked box alone', async ({ page }) => {
  await page.setContent(`<input type="checkbox" onclick="document.title += 'c'">`)
  await page.locator('input').check()
  await page.locator('input').check()
  await expect(page).toHaveTitle('c')
})

test('uncheck and setChecked', async ({ page }) => {
  await page.setContent(`<input type="checkbox" checked>`)
  await page.locator('input').uncheck()
  await expect(page.locator('input')).not.toBeChecked()
  await page.locator('input').setChecked(true)
  await expect(page.locator('input')).toBeChecked()
})

test('check fails when the page undoes it', async ({ page }) => {
  await page.setContent(`<input type="checkbox" onclick="return false">`)
  await expect(page.locator('input').check()).rejects.toThrow(/did not change/)
})

test('selectOption by value, label and index', async ({ page }) => {
  await page.setContent(`<select>${SELECT}</select>`)
  expect(await page.locator('select').selectOption('m')).toEqual(['m'])
  expect(await page.locator('select').selectOption({ label: 'Large' })).toEqual(['l'])
  expect(await page.locator('select').selectOption({ index: 0 })).toEqual(['s'])
})

test('selectOption picks several', async ({ page }) => {
  await page.setContent(`<select multiple>${SELECT}</select>`)
  await page.locator('select').selectOption(['s', 'l'])
  await expect(page.locator('select')).toHaveValues(['s', /l/])
  await expect(expect(page.locator('select')).toHaveValues(['s'], BRIEFLY)).rejects.toThrow(MISMATCH)
})

test('selectOption gives up on a missing option', async ({ page }) => {
  await page.setContent(`<select>${SELECT}</select>`)
  await expect(page.locator('select').selectOption('xl', ONE_TRY)).rejects.toThrow(TIMED_OUT)
})

test('selectText', async ({ page }) => {
  await page.setContent(`<p>Compost</p>`)
  await page.locator('p').selectText()
  expect(await page.evaluate(() => getSelection()?.toString())).toBe('Compost')
})

test('setInputFiles sets and clears a hidden input', async ({ page }) => {
  await page.setContent(`<input type="file" hidden>`)
  await page.locator('input').setInputFiles(file('a.txt'))
  await expect(page.locator('input')).toHaveValue(/a\.txt$/)
  await page.locator('input').setInputFiles([])
  await expect(page.locator('input')).toHaveValue('')
})

test('setInputFiles refuses two files for a single input', async ({ page }) => {
  await page.setContent(`<input type="file">`)
  await expect(page.locator('input').setInputFiles([file('a'), file('b')])).rejects.toThrow(/Non-multiple/)
})

test('a file chooser takes files', async ({ page }) => {
  await page.setContent(`<input type="file">`)
  const chooser = page.waitForEvent('filechooser')
  await page.locator('input').click()
  await (await chooser).setFiles(file('b.txt'))
  await expect(page.locator('input')).toHaveValue(/b\.txt$/)
})

test('focus and blur', async ({ page }) => {
  await page.setContent(`<input>`)
  await page.locator('input').focus()
  await expect(page.locator('input')).toBeFocused()
  await page.locator('input').blur()
  await expect(page.locator('input')).not.toBeFocused()
})

test('dragTo drops on the target', async ({ page }) => {
  await page.setContent(
    `<p draggable="true">Seed</p><h1 ondragover="return false" ondrop="document.title = 'sown'">Bed</h1>`,
  )
  await page.locator('p').dragTo(page.locator('h1'))
  await expect(page).toHaveTitle('sown')
})

test('scrollIntoViewIfNeeded', async ({ page }) => {
  await page.setContent(`<p style="margin-top: 3000px">x</p>`)
  await expect(page.locator('p')).not.toBeInViewport()
  await page.locator('p').scrollIntoViewIfNeeded()
  await expect(page.locator('p')).toBeInViewport()
})

test('the keyboard holds a modifier down', async ({ page }) => {
  await page.setContent(`<input>`)
  await page.locator('input').focus()
  await page.keyboard.type('abc')
  await page.keyboard.down('Shift')
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.up('Shift')
  await page.keyboard.press('Delete')
  await expect(page.locator('input')).toHaveValue('ab')
})

test('insertText sends no key', async ({ page }) => {
  await page.setContent(`<input onkeydown="document.title = 'key'">`)
  await page.locator('input').focus()
  await page.keyboard.insertText('盆栽')
  await expect(page.locator('input')).toHaveValue('盆栽')
  await expect(page).toHaveTitle('')
})

test('Tab moves the focus', async ({ page }) => {
  await page.setContent(`<input id="a"><input disabled><input id="b">`)
  await page.locator('#a').focus()
  await page.keyboard.press('Tab')
  await expect(page.locator('#b')).toBeFocused()
})

test('the mouse presses, moves and releases', async ({ page }) => {
  await page.setContent(
    `<script>onmousedown = onmouseup = (event) => document.title += event.x + ';'</script>`,
  )
  await page.mouse.move(10, 10)
  await page.mouse.down()
  await page.mouse.move(50, 10, { steps: 2 })
  await page.mouse.up()
  await page.mouse.click(70, 10)
  await expect(page).toHaveTitle('10;50;70;70;')
})

test('the wheel scrolls', async ({ page }) => {
  await page.setContent(`<p style="height: 3000px">x</p>`)
  await page.locator('p').hover({ position: { x: 5, y: 5 } })
  await page.mouse.wheel(0, 400)
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(300)
})
