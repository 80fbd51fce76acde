import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { serve } from '../harness/index.ts'

export const PASSWORD = 'correct horse'
export const CODE = '314159'

const POLICY =
  "default-src 'none'; script-src 'self'; frame-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'"

/** The account page greets only a tab that has the cookie and what the login left in its storage. */
const SCRIPT = `
if (location.search === '?fresh') sessionStorage.tab = localStorage.device = 'known'
if (location.pathname === '/account/' && sessionStorage.tab && localStorage.device) document.querySelector('h1').id = 'me'`

const HOME = `<h1>Orders</h1><a href="/report">Report</a><iframe src="/frame"></iframe>`

function page(response: ServerResponse, body: string): void {
  response
    .writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY })
    .end(`<!doctype html><title>Shop</title>${body}<script src="/script.js"></script>`)
}

const form = (action: string, label: string): string =>
  `<form action="${action}"><label>${label} <input name="answer"></label><button>Continue</button></form>`

export interface App {
  url: string
  /** Empty it to end every session. */
  sessions: Set<string>
  close(): Promise<unknown>
}

/** A shop whose login, a password and then a code, is on another site. Both have a strict content policy. */
export async function serveApp(): Promise<App> {
  const sessions = new Set<string>()
  const provider = await serve((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, shop.url)
    const answer = searchParams.get('answer')
    if (pathname === '/script.js') return void response.end()
    if (pathname === '/password' && answer === PASSWORD) return page(response, form('/code', 'Code'))
    if (pathname !== '/code' || answer !== CODE) return page(response, form('/password', 'Password'))
    const ticket = randomUUID()
    sessions.add(ticket)
    response.writeHead(302, { location: `${shop.url}/callback?${ticket}` }).end()
  })
  const providerUrl = provider.url.replace('127.0.0.1', 'localhost')

  const shop = await serve((request, response) => {
    const [pathname, query] = request.url!.split('?')
    const go = (location: string): void => void response.writeHead(302, { location }).end()
    if (pathname === '/script.js') response.writeHead(200, { 'content-type': 'text/javascript' }).end(SCRIPT)
    else if (pathname === '/login')
      page(response, `<h1>Sign in</h1><a href="${providerUrl}">Company login</a>`)
    else if (pathname === '/frame') page(response, 'A frame')
    else if (pathname === '/callback') {
      response.setHeader('set-cookie', `session=${query}; HttpOnly; Path=/`)
      go('/orders?fresh')
    } else if (!['/orders', '/account/', '/report'].includes(pathname!))
      response.writeHead(404).end('Not found')
    else if (!sessions.has(/session=([\w-]+)/.exec(request.headers.cookie ?? '')?.[1] ?? '')) go('/login')
    else if (pathname === '/report')
      response.writeHead(200, { 'content-disposition': 'attachment; filename="report.csv"' }).end('new')
    else page(response, pathname === '/orders' ? HOME : '<h1>Your account</h1>')
  })
  return { url: shop.url, sessions, close: () => Promise.all([shop.close(), provider.close()]) }
}
