import { expect, test } from '@playwright/test'
import { served } from './support.ts'

test('a route answers with JSON', async ({ page }) => {
  await page.route('**/stock', (route) => route.fulfill({ status: 201, json: { pots: 3 } }))
  const response = await page.goto('/stock')
  expect(response?.status()).toBe(201)
  expect(await response?.json()).toEqual({ pots: 3 })
})

test('a route aborts a navigation', async ({ page }) => {
  await page.route('**/one', (route) => route.abort())
  await expect(page.goto('/one')).rejects.toThrow(/ERR_FAILED|NS_ERROR_ABORT/)
})

test('a route changes a request', async ({ page }) => {
  await page.route('**/echo', (route) => route.continue({ method: 'POST', postData: 'a' }))
  const response = await page.goto('/echo')
  expect(await response?.json()).toMatchObject({ method: 'POST', body: 'a' })
})

test('a route changes the real response', async ({ page }) => {
  await page.route('**/one', async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: (await response.text()).replaceAll('One', 'Uno') })
  })
  await page.goto('/one')
  await expect(page.locator('h1')).toHaveText('Uno')
})

test('the newest route goes first and falls back to the context', async ({ page, context }) => {
  const order: string[] = []
  await context.route('**/one', (route) => route.fulfill({ body: order.join() }))
  for (const name of ['old', 'new'])
    await page.route(/one$/, (route) => {
      order.push(name)
      return route.fallback()
    })
  await page.goto('/one')
  await expect(page.locator('body')).toHaveText('new,old')
})

test('a route can be used once', async ({ page }) => {
  await page.route('**/one', (route) => route.fulfill({ body: 'Mock' }), { times: 1 })
  await page.goto('/one')
  await expect(page.locator('body')).toHaveText('Mock')
  await page.reload()
  await expect(page.locator('body')).toHaveText('One')
})

test('unroute removes a route', async ({ page }) => {
  await page.route('**/one', (route) => route.abort())
  await page.unroute('**/one')
  await page.goto('/one')
  await expect(page.locator('h1')).toHaveText('One')
})

test('waitForRequest and waitForResponse', async ({ page }) => {
  await page.goto(served(`<button onclick="fetch('/echo', { method: 'PUT', body: '[1]' })">Go</button>`))
  const [sent, answer] = await Promise.all([
    page.waitForRequest('**/echo'),
    page.waitForResponse((each) => each.url().endsWith('/echo')),
    page.locator('button').click(),
  ])
  expect(sent.postDataJSON()).toEqual([1])
  expect(await answer.json()).toMatchObject({ method: 'PUT' })
})

test('extra headers are sent', async ({ page }) => {
  await page.setExtraHTTPHeaders({ 'x-shop': 'north' })
  const response = await page.goto('/echo')
  expect(await response?.json()).toMatchObject({ headers: { 'x-shop': 'north' } })
})

test('request sends JSON and parameters', async ({ request }) => {
  const response = await request.post('/echo', { data: { a: 1 }, params: { q: 'b' } })
  await expect(response).toBeOK()
  expect(await response.json()).toMatchObject({ url: '/echo?q=b', body: '{"a":1}' })
})

test('request sends a form', async ({ request }) => {
  const response = await request.put('/echo', { form: { a: 'b c' } })
  expect(await response.json()).toMatchObject({ method: 'PUT', body: 'a=b+c' })
})

test('toBeOK fails on an error status', async ({ request }) => {
  const response = await request.get('/broken')
  await expect(response).not.toBeOK()
  await expect(expect(response).toBeOK()).rejects.toThrow(/500/)
})

test('failOnStatusCode rejects', async ({ request }) => {
  await expect(request.get('/broken', { failOnStatusCode: true })).rejects.toThrow(/500/)
})

test('maxRedirects stops at the redirect', async ({ request }) => {
  const response = await request.get('/redirect', { maxRedirects: 0 })
  expect(response.status()).toBe(302)
})

test('page.request shares cookies with the page', async ({ page }) => {
  await page.request.get('/remember')
  await page.goto('/one')
  expect(await page.evaluate(() => document.cookie)).toBe('visit=first')
})
