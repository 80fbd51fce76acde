import { readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { BRIEFLY, served, TIMED_OUT } from './support.ts'

test('a popup is a page with an opener', async ({ page }) => {
  await page.goto(served(`<button onclick="window.open('/two')">Go</button>`))
  const opened = page.waitForEvent('popup')
  await page.locator('button').click()
  const popup = await opened
  await expect(popup.locator('h1')).toHaveText('Two')
  expect(await popup.opener()).toBe(page)
})

test('a popup takes input, reloads and can be pictured', async ({ page }) => {
  const inner = served(`<input><button onclick="this.textContent = 'Done'">Go</button>`)
  await page.goto(served(`<button onclick="window.open('${inner}')">Open</button>`))
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.locator('button').click()])
  await popup.locator('input').pressSequentially('ab')
  await expect(popup.locator('input')).toHaveValue('ab')
  await popup.locator('button').click()
  await expect(popup.locator('button')).toHaveText('Done')
  expect((await popup.screenshot()).toString('latin1', 1, 4)).toBe('PNG')
  await popup.reload()
  await expect(popup.locator('button')).toHaveText('Go')
  await popup.goto('/two')
  await expect(popup).toHaveURL('/two')
  await popup.close()
  await expect(page.locator('button')).toHaveText('Open')
})

test('the context reports a new tab', async ({ page, context }) => {
  await page.goto(served(`<a href="/two" target="_blank">Go</a>`))
  const [tab] = await Promise.all([context.waitForEvent('page'), page.locator('a').click()])
  await expect(tab).toHaveURL('/two')
  expect(context.pages()).toHaveLength(2)
})

test('a download has a name and can be saved', async ({ page }) => {
  await page.goto(served(`<a href="/download">Get</a>`))
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('a').click()])
  const file = test.info().outputPath('saved.csv')
  await download.saveAs(file)
  expect(download.suggestedFilename()).toBe('stock.csv')
  expect(readFileSync(file, 'utf8')).toBe('pots,3')
})

test('a dialog is dismissed when nobody listens', async ({ page }) => {
  expect(await page.evaluate(() => confirm('Sure?'))).toBe(false)
})

test('a listener answers a prompt', async ({ page }) => {
  page.on('dialog', (dialog) =>
    dialog.accept([dialog.type(), dialog.message(), dialog.defaultValue()].join()),
  )
  expect(await page.evaluate(() => prompt('Name', 'Ada'))).toBe('prompt,Name,Ada')
})

test('once listens to one dialog', async ({ page }) => {
  page.once('dialog', (dialog) => dialog.accept())
  expect(await page.evaluate(() => [confirm('a'), confirm('b')])).toEqual([true, false])
})

test('waitForEvent takes a predicate', async ({ page }) => {
  await page.goto('/one')
  const warning = page.waitForEvent('console', (message) => message.type() === 'warning')
  await page.evaluate('console.log("a"); console.warn("b", 1)')
  expect((await warning).text()).toBe('b 1')
})

test('an error in the page is an event and no failure', async ({ page }) => {
  const [error] = await Promise.all([
    page.waitForEvent('pageerror'),
    page.goto(served('<script>throw new Error("wilted")</script>')),
  ])
  expect(error.message).toBe('wilted')
})

test('waitForEvent gives up', async ({ page }) => {
  await expect(page.waitForEvent('popup', BRIEFLY)).rejects.toThrow(TIMED_OUT)
})

test('the page calls an exposed function', async ({ page }) => {
  await page.exposeFunction('double', (value: number) => value * 2)
  expect(await page.evaluate('double(4)')).toBe(8)
})

test('a fixed time stays fixed', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2031-04-05T00:00:00Z'))
  await page.goto('/one')
  expect(await page.evaluate(() => new Date().toISOString())).toBe('2031-04-05T00:00:00.000Z')
})

test('runFor fires every tick and fastForward one', async ({ page }) => {
  await page.clock.install({ time: 0 })
  await page.goto('/one')
  await page.clock.pauseAt(3_600_000)
  await page.evaluate('document.title = ""; setInterval(() => document.title += "t", 1000)')
  await page.clock.runFor(3000)
  await expect(page).toHaveTitle('ttt')
  await page.clock.fastForward('01:00')
  await expect(page).toHaveTitle('tttt')
})

test('actions and matchers work while the clock is paused', async ({ page }) => {
  await page.clock.install({ time: 0 })
  await page.goto(served(`<button onclick="this.append(1)">a</button>`))
  await page.clock.pauseAt(3_600_000)
  await page.locator('button').click()
  await expect(page.locator('button')).toHaveText('a1')
  await expect(page.locator('button')).toBeInViewport()
})
