import type { ServerResponse } from 'node:http'
import { button, click, DONE, scriptedPlanner } from '../ai/scripted-planner.ts'
import { e2e, type Files, Project, serve, type Server, type Started, until } from '../harness/index.ts'

const MARKUP = '<img src=x onerror="document.title=1">'

const shop = (isChanged: boolean): string => `<body style="font: 16px sans-serif">
  <h1 style="width: 9rem">Plants</h1>
  <p id="banner" style="width: 20rem; padding: 2rem; background: ${isChanged ? '#fd9' : '#9df'}">Spring sale</p>
  <ul><li>Fern<li>Moss</ul>
  <p id="price">${isChanged ? MARKUP.replace('<', '&lt;') : '$12'}</p>
  <button onclick="this.outerHTML = '<h2>Paid</h2>'">${isChanged ? 'Pay now' : 'Pay'}</button>`

/** The app that the UI's project tests. `/control/<order>` changes it, or tells what it has seen. */
export function serveShop(): Promise<Server> {
  const state = { isChanged: false, isHolding: false, admits: false, orders: 0 }
  let held: ServerResponse[] = []
  const orders: Record<string, () => unknown> = {
    change: () => (state.isChanged = true),
    hold: () => ((held = []), (state.isHolding = true)),
    waiting: () => held.length > 0,
    release: () => ((state.isHolding = false), held.splice(0).map((each) => each.end('Here')).length),
    admit: () => (state.admits = true),
    revoke: () => (state.admits = false),
    orders: () => state.orders,
    reset: () => (state.orders = 0),
  }
  return serve(({ url = '', headers }, response) => {
    response.setHeader('content-type', 'text/html')
    if (url.startsWith('/control/')) response.end(String(orders[url.slice('/control/'.length)]!()))
    else if (url === '/slow' && state.isHolding) held.push(response)
    else if (url === '/order') response.end(String(++state.orders))
    else if (url === '/enter' && state.admits) response.setHeader('set-cookie', 'session=1').end('Welcome')
    else if (url !== '/account/') response.end(shop(state.isChanged))
    else if (state.admits && headers.cookie) response.end('<h1 id="me">Ada</h1>')
    else response.writeHead(302, { location: '/login' }).end()
  })
}

const SHOP = e2e(`
test.beforeEach(({ page }) => page.goto('/'))
test('shows the price', async ({ page }) => {
  const script = '<script>localStorage.ran = 1</script>'
  await test.info().attach('receipt', { body: script, contentType: 'text/html' })
  await test.info().attach('drawing', { body: '<svg xmlns="http://www.w3.org/2000/svg">' + script + '</svg>', contentType: 'image/svg+xml' })
  expect(await page.locator('#price').textContent()).toBe('$12')
})
test('shows the logo', { case: 'logo' }, ({ page }) => expect(page.locator('h1')).toHaveScreenshot('logo'))
test('shows the banner', ({ page }) => expect(page.locator('#banner')).toHaveScreenshot('banner'))
test('lists the plants', ({ ai }) => ai.check('The list has 2 plants'))
test('takes a payment', async ({ page, ai }) => {
  await ai.act('Pay for the order')
  await expect(page.locator('h2')).toHaveText('Paid')
})`)

const LIVE = e2e(`
test('is quick (1+1)', () => expect(1 + 1).toBe(2))
test('is quick (1+1) and is not chosen', () => expect(1 + 1).toBe(2))
test('waits for the app', { tag: '@held' }, async ({ request }) => expect((await request.get('/slow', { timeout: 200_000 })).ok()).toBe(true))`)

const ORDERS = e2e(`
test('places an order @order', { writes: ['preview'] }, async ({ request }) => expect((await request.post('/order')).ok()).toBe(true))
test('reads the orders @order', async ({ request }) => expect((await request.get('/')).ok()).toBe(true))`)

export const plannerFor = (name: string): Files => ({
  'planner.ts': scriptedPlanner({ 'Pay for the order': [click(button(name)), DONE] }),
})

/** Nothing listens at `deadURL`. */
export const subjectFiles = (appURL: string, deadURL: string): Files => ({
  ...plannerFor('Pay'),
  'proofrun.config.ts': `import { planner } from './planner'
    export default { ai: { planner }, use: { viewport: { width: 640, height: 360 } }, recording: process.env.RECORDING ?? 'off', timeouts: { test: 240_000, navigation: 120_000 } }`,
  'profiles.yaml': `# Where the shop runs.
profiles:
  - id: dev # started by hand
    env: local
    baseURL: ${appURL}

  # Signed in.
  - id: buyer
    name: '${MARKUP}'
    env: staging
    baseURL: ${appURL}
    account: ada@shop.example
    tags: [core]
    startPath: /enter
    sessionCheck: { loggedInSelector: '#me', timeoutMs: 500 }
  - { id: gone, env: staging, baseURL: '${deadURL}', account: bob@shop.example }
  - { id: next, env: preview, baseURL: '${appURL}' }
  - { id: live, env: production, baseURL: '${deadURL}', account: ada@shop.example }
`,
  'shop.e2e.ts': SHOP,
  'live.e2e.ts': LIVE,
  'orders.e2e.ts': ORDERS,
  'cases/logo.md': `# The logo\n\n## Steps\n\n1. Look at [T1].\n\n## Targets\n\n### T1\n
- What: the name of the shop\n- Where: top left of the header\n- Identified by: the heading "Plants"\n`,
  'proofrun-knowledge/cards.md': '---\nkind: policy\n---\nPay with the test card.\n',
  'proofrun-knowledge/banner.md': `---\nkind: fact\nstatus: candidate\n---\nThe banner may say ${MARKUP}\n`,
})

/** Starts `proofrun ui`, and gives the address that it printed. */
export async function startUi(
  project: Project,
  env?: Record<string, string | undefined>,
): Promise<Started & { url: URL }> {
  const started = project.start('proofrun', { args: ['ui'], env })
  const address = (): string | undefined => /^Open (\S+)\n/.exec(started.output())?.[1]
  await until('the address of the UI', address)
  return { ...started, url: new URL(address()!) }
}
