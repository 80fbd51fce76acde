import { redirect, send } from './http.js'
import { layout } from './layout.js'
import { regionOf } from './regions.js'
import { sessionOf } from './sessions.js'
import * as views from './views.js'

/**
 * Browsers read "//host" and "/\host" as other sites and drop tabs from addresses, so only what the URL
 * parser makes of the value can be trusted.
 * @param {URL} url
 */
function nextPath(url) {
  const next = url.searchParams.get('next')
  if (!next?.startsWith('/') || !URL.canParse(next, url.href)) return '/'
  const { origin, pathname, search, hash } = new URL(next, url)
  return origin === url.origin && !pathname.startsWith('//') ? pathname + search + hash : '/'
}

/**
 * @param {URL} url
 * @param {import('./sessions.js').Session} session
 * @returns {import('./layout.js').View | string} a view, or the path to redirect to
 */
function choose(url, session) {
  const path = url.pathname
  const signIn = `/login?next=${path}`

  if (path === '/') return views.home
  if (path === '/cart') return views.cart
  if (path === '/login') return session.user ? nextPath(url) : views.login(nextPath(url))
  if (path === '/orders') return session.user ? views.orders : signIn
  if (path === '/back-office') return session.user ? views.backOffice : signIn
  if (path === '/checkout') {
    if (!session.user) return signIn
    return session.cart.size > 0 ? views.checkout : '/cart'
  }

  const id = path.match(/^\/confirmation\/(\d+)$/)?.[1]
  if (!id) return views.notFound
  if (!session.user) return signIn
  const order = session.orders.find((candidate) => String(candidate.id) === id)
  return order?.status === 'Processing' ? views.confirmation(order.id) : views.notFound
}

/**
 * @param {import('./http.js').Request} req
 * @param {import('./http.js').Response} res
 * @param {URL} url
 */
export function servePage(req, res, url) {
  const session = sessionOf(req, res)
  const view = choose(url, session)
  if (typeof view === 'string') return redirect(res, view)
  const page = layout(view, session, regionOf(req), url.pathname)
  send(res, view === views.notFound ? 404 : 200, 'text/html', page.text)
}
