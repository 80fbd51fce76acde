import { expect, test } from '@playwright/test'
import { BRIEFLY, served, TIMED_OUT } from './support.ts'

test('goto gives the response, whatever its status', async ({ page }) => {
  const response = await page.goto('/broken')
  expect(response?.status()).toBe(500)
})

test('goto follows a redirect', async ({ page }) => {
  const response = await page.goto('/redirect')
  expect(response?.request().redirectedFrom()?.url()).toMatch(/redirect$/)
  expect(page.url()).toMatch(/two$/)
})

test('goto gives up on a server that never answers', async ({ page }) => {
  await expect(page.goto('/never', BRIEFLY)).rejects.toThrow(TIMED_OUT)
})

test('goto need not wait for images', async ({ page }) => {
  await page.goto(served('<h1>Early</h1><img src="/never">'), { waitUntil: 'domcontentloaded' })
  await expect(page.locator('h1')).toBeVisible()
  await expect(page.waitForLoadState('load', BRIEFLY)).rejects.toThrow(TIMED_OUT)
})

test('back and forward', async ({ page }) => {
  await page.goto('/one')
  await page.goto('/two')
  await page.goBack()
  await expect(page).toHaveURL('/one')
  await page.goForward()
  await expect(page).toHaveURL('/two')
})

test('reload drops what was changed', async ({ page }) => {
  await page.goto('/one')
  await page.locator('h1').evaluate((node) => node.remove())
  await page.reload()
  await expect(page.locator('h1')).toHaveText('One')
})

test('a matcher reads the slow page that a link leads to', async ({ page }) => {
  await page.goto(served(`<h1>Start</h1><a href="/slow">Go</a>`))
  await page.locator('a').click()
  await expect(page.locator('h1')).toHaveText('Slow')
})

test('a matcher outlasts a navigation by script', async ({ page }) => {
  await page.goto(served(`<h1>Start</h1><script>setTimeout(() => location = '/redirect', 150)</script>`))
  await expect(page.locator('h1')).toHaveText('Two')
})

test('an action outlasts a navigation by script', async ({ page }) => {
  await page.goto(served(`<script>setTimeout(() => location = '${served('<input>')}', 150)</script>`))
  await page.locator('input').fill('a')
  await expect(page.locator('input')).toHaveValue('a')
})

test('the next page works, however soon it came', async ({ page }) => {
  for (let delay = 0; delay < 100; delay += 10) {
    await page.goto(served(`<script>setTimeout(() => location = '${served('<input>')}', ${delay})</script>`))
    await expect(page.locator('input')).toBeEmpty()
  }
})

test('a matcher goes on when a navigation brings no content', async ({ page }) => {
  await page.goto(served(`<h1>Start</h1><a href="/empty">Go</a>`))
  await page.locator('a').click()
  await expect(page.locator('h1')).toHaveText('Start')
})

test('toHaveURL sees pushState', async ({ page }) => {
  await page.goto(
    served(`<script>setTimeout(() => history.pushState(null, '', '/pushed#top'), 150)</script>`),
  )
  await expect(page).toHaveURL('/pushed#top')
})

test('waitForURL takes a glob', async ({ page }) => {
  await page.goto(served(`<form action="/two"><input name="q" value="a"><button>Go</button></form>`))
  await page.locator('button').click()
  await page.waitForURL('**/two*')
  expect(page.url()).toMatch(/two\?q=a$/)
})

test('an init script runs before those of the page', async ({ page }) => {
  await page.addInitScript('window.mode = "test"')
  await page.goto(served(`<script>document.title = mode</script>`))
  await expect(page).toHaveTitle('test')
})

test('a closed page refuses commands', async ({ page }) => {
  await page.goto('/one')
  await page.close()
  expect(page.isClosed()).toBe(true)
  await expect(page.title()).rejects.toThrow(/closed/)
})

test('a matcher does not pass on the page being left', async ({ page }) => {
  await page.goto(served(`<h1>Start</h1><a href="/slow">Go</a>`))
  const leaving = page.waitForRequest('**/slow')
  // oxlint-disable-next-line typescript/no-deprecated -- the click must return while the next page loads
  await page.locator('a').click({ noWaitAfter: true })
  await leaving
  await expect(expect(page).toHaveURL(/html/, { timeout: 2000 })).rejects.toThrow(/Expected/)
})
