import { setTimeout as sleep } from 'node:timers/promises'
import { addItem, requireProduct, requireQuantity, summarise } from './cart.js'
import { searchProducts } from './catalogue.js'
import { HttpError, readJson, sendJson } from './http.js'
import { placeOrder, STATUSES } from './orders.js'
import { regionOf } from './regions.js'
import { openOrders, sessionOf, signIn } from './sessions.js'

/**
 * @typedef {object} Call
 * @property {import('./sessions.js').Session} session
 * @property {string} currency
 * @property {URLSearchParams} query
 * @property {Record<string, unknown>} body
 * @property {string} id
 */
/**
 * @typedef {object} Route
 * @property {number} delay milliseconds, fixed so that traces show realistic and repeatable waits
 * @property {number} [status]
 * @property {boolean} [needsUser]
 * @property {(call: Call) => object} run
 */

const delayFactor = Number(process.env.SHOP_DELAY || 1)
if (!Number.isFinite(delayFactor) || delayFactor < 0) {
  throw new Error(`SHOP_DELAY must be a number of 0 or more, not "${process.env.SHOP_DELAY}"`)
}

/** @param {Call} call */
const cartOf = ({ session, currency }) => ({ currency, ...summarise(session.cart) })

/** @type {Record<string, Route>} */
const routes = {
  'GET /api/products': {
    delay: 120,
    run: ({ query, currency }) => ({ currency, products: searchProducts(query.get('q') ?? '') }),
  },
  'GET /api/session': { delay: 30, run: ({ session }) => ({ user: session.user }) },
  'POST /api/login': {
    delay: 250,
    run({ session, body }) {
      signIn(session, body)
      return { user: session.user }
    },
  },
  'POST /api/logout': {
    delay: 40,
    run({ session }) {
      session.user = null
      return { user: null }
    },
  },
  'GET /api/cart': { delay: 60, run: cartOf },
  'POST /api/cart': {
    delay: 90,
    run(call) {
      addItem(call.session.cart, call.body.productId, call.body.quantity ?? 1)
      return cartOf(call)
    },
  },
  'PUT /api/cart/:id': {
    delay: 90,
    run(call) {
      call.session.cart.set(requireProduct(call.id), requireQuantity(call.body.quantity))
      return cartOf(call)
    },
  },
  'DELETE /api/cart/:id': {
    delay: 90,
    run(call) {
      call.session.cart.delete(requireProduct(call.id))
      return cartOf(call)
    },
  },
  'GET /api/orders': {
    delay: 180,
    needsUser: true,
    run({ session, query, currency }) {
      const status = query.get('status')
      if (status && !STATUSES.includes(status)) {
        throw new HttpError(400, `Status must be one of ${STATUSES.join(', ')}.`)
      }
      return { currency, orders: session.orders.filter((order) => !status || order.status === status) }
    },
  },
  'POST /api/orders': {
    delay: 400,
    status: 201,
    needsUser: true,
    run: ({ session, body, currency }) => ({ currency, order: placeOrder(session, body) }),
  },
  'GET /api/shipments': {
    delay: 80,
    needsUser: true,
    run: ({ session }) => ({ orders: openOrders(session) }),
  },
  'POST /api/shipments': {
    delay: 90,
    needsUser: true,
    run({ session, body }) {
      const order = openOrders(session).find(
        ({ id, address }) => id === body.id && address.name === body.name,
      )
      if (!order) throw new HttpError(404, 'There is no such order to ship.')
      order.status = 'Shipped'
      return { order }
    },
  },
  'GET /api/orders/:id': {
    delay: 80,
    needsUser: true,
    run({ session, id, currency }) {
      const order = session.orders.find((candidate) => String(candidate.id) === id)
      if (!order) throw new HttpError(404, 'There is no such order.')
      return { currency, order }
    },
  },
}

/**
 * @param {import('./http.js').Request} req
 * @param {import('./http.js').Response} res
 * @param {URL} url
 */
export async function serveApi(req, res, url) {
  if (url.pathname === '/api/health') return sendJson(res, 200, { status: 'ok' })

  const [, collection, id] = url.pathname.match(/^(\/api\/\w+)(?:\/([\w-]+))?$/) ?? []
  const route = routes[`${req.method} ${collection}${id ? '/:id' : ''}`]
  if (!route) throw new HttpError(404, `There is no API route for ${req.method} ${url.pathname}.`)

  const session = sessionOf(req, res)
  let result
  try {
    const body = await readJson(req)
    if (route.needsUser && !session.user) throw new HttpError(401, 'Please sign in first.')
    result = route.run({ session, body, id, query: url.searchParams, currency: regionOf(req).currency })
  } finally {
    // The wait follows the work, so a page opened right after a click already sees the change.
    await sleep(route.delay * delayFactor)
  }
  sendJson(res, route.status ?? 200, result)
}
