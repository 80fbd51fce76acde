import { writeFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { expect, mergeExpects, test } from '@playwright/test'
import { served, TIMED_OUT } from './support.ts'

test('script and style tags are added', async ({ page }) => {
  await page.setContent('<p>a</p>')
  await page.addScriptTag({ content: 'document.title = "scripted"' })
  await page.addStyleTag({ content: 'p { color: rgb(1, 2, 3) }' })
  await expect(page).toHaveTitle('scripted')
  await expect(page.locator('p')).toHaveCSS('color', 'rgb(1, 2, 3)')
})

test('waitForSelector gives what it waited for', async ({ page }) => {
  await page.setContent(
    `<body><script>setTimeout(() => document.body.innerHTML = '<p>Late</p>', 150)</script>`,
  )
  expect(await (await page.waitForSelector('p')).textContent()).toBe('Late')
})

test('clickCount makes a triple click', async ({ page }) => {
  await page.setContent(`<p onclick="document.title = event.detail">a</p>`)
  await page.locator('p').click({ clickCount: 3 })
  await expect(page).toHaveTitle('3')
})

test('dragAndDrop goes from one position to another', async ({ page }) => {
  await page.setContent(`<body style="margin: 0">
    <div style="height: 50px" id="from" onmousedown="document.title = [event.x, event.y]"></div>
    <div style="height: 50px" id="to" onmouseup="document.title += ';' + [event.x, event.y]"></div>`)
  await page.dragAndDrop('#from', '#to', { sourcePosition: { x: 5, y: 6 }, targetPosition: { x: 7, y: 8 } })
  await expect(page).toHaveTitle('5,6;7,58')
})

test('listeners are removed one by one and all at once', async ({ page }) => {
  await page.goto('/two')
  const heard: string[] = []
  const first = (): void => void heard.push('first')
  page.addListener('load', first)
  page.addListener('load', () => void heard.push('second'))
  page.removeListener('load', first)
  await page.goto('/one')
  page.removeAllListeners('load')
  await page.goto('/two')
  expect(heard).toEqual(['second'])
})

test('a page has a navigation limit of its own', async ({ page }) => {
  page.setDefaultNavigationTimeout(400)
  await expect(page.goto('/never')).rejects.toThrow(TIMED_OUT)
})

test('a redirect links its requests, and each side has headers', async ({ page }) => {
  const response = (await page.goto('/redirect'))!
  const request = response.request()
  expect(request.isNavigationRequest()).toBe(true)
  expect(request.redirectedFrom()?.redirectedTo()?.url()).toBe(request.url())
  expect(await request.allHeaders()).toHaveProperty('user-agent')
  expect([response.statusText(), await response.headerValue('Content-Type')]).toEqual([
    'OK',
    expect.stringContaining('text/html'),
  ])
})

test('a client sends a multipart form, and is of no use once disposed', async ({ request }) => {
  const file = { name: 'stock.csv', mimeType: 'text/csv', buffer: Buffer.from('pots,3') }
  const response = await request.post('/echo', { multipart: { size: 'large', file } })
  expect(await response.json()).toMatchObject({
    body: expect.stringMatching(/name="size"\s+large[^]*filename="stock.csv"[^]*pots,3/),
  })
  expect(response.headersArray()).toContainEqual({ name: 'content-type', value: 'application/json' })
  await request.dispose()
  await expect(request.get('/one')).rejects.toThrow(/closed|disposed/)
})

test('console messages are kept until they are cleared', async ({ page }) => {
  await Promise.all([page.waitForEvent('console'), page.evaluate('console.log("kept")')])
  expect((await page.consoleMessages()).map((message) => message.text())).toEqual(['kept'])
  await page.clearConsoleMessages()
  expect(await page.consoleMessages()).toEqual([])
})

test('a download is read as a stream', async ({ page }) => {
  await page.goto(served(`<a href="/download">Get</a>`))
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('a').click()])
  expect(await text(await download.createReadStream())).toBe('pots,3')
})

test('the system time runs on from where it is set', async ({ page }) => {
  await page.clock.setSystemTime('2001-02-03T00:00:00Z')
  await page.goto('/one')
  const now = () => page.evaluate(() => Date.now())
  const first = await now()
  expect(new Date(first).toISOString()).toContain('2001-02-03')
  await expect.poll(now).toBeGreaterThan(first)
})

test('a permission is taken back', async ({ page, context }) => {
  const state = () =>
    page.evaluate(async () => (await navigator.permissions.query({ name: 'geolocation' })).state)
  await context.grantPermissions(['geolocation'])
  await page.goto('/one')
  await expect.poll(state).toBe('granted')
  await context.clearPermissions()
  await expect.poll(state).not.toBe('granted')
})

test('a HAR file answers', async ({ page, baseURL }) => {
  const content = { mimeType: 'text/html', text: '<h1>Recorded</h1>' }
  const entry = {
    request: { method: 'GET', url: `${baseURL}/one`, headers: [] },
    response: { status: 200, headers: [{ name: 'content-type', value: 'text/html' }], content },
  }
  const file = test.info().outputPath('one.har')
  writeFileSync(file, JSON.stringify({ log: { entries: [entry] } }))
  await page.routeFromHAR(file)
  await page.goto('/one')
  await expect(page.locator('h1')).toHaveText('Recorded')
})

test('merged expects have the matchers of both, which know of not', () => {
  const merged = mergeExpects(
    expect.extend({ toBeOdd: (value: number) => ({ pass: value % 2 === 1, message: () => 'parity' }) }),
    expect.extend({
      toBeSmall(value: number) {
        return { pass: value < 5, message: () => `isNot ${this.isNot} ${this.utils.stringify(value)}` }
      },
    }),
  )
  merged(3).toBeOdd()
  expect(() => merged(3).not.toBeSmall()).toThrow('isNot true 3')
})

test.describe('on a small, sharp screen', () => {
  test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 2, reducedMotion: 'reduce' })

  test('the page sees the device, and the touchscreen taps', async ({ page }) => {
    await page.setContent(`<html ontouchstart="document.title = 'touched'"><p>a</p>`)
    await page.touchscreen.tap(10, 10)
    await expect(page).toHaveTitle('touched')
    expect(
      await page.evaluate(() => [devicePixelRatio, matchMedia('(prefers-reduced-motion: reduce)').matches]),
    ).toEqual([2, true])
  })
})
