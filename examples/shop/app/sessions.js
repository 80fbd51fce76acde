import { randomUUID } from 'node:crypto'
import { HttpError } from './http.js'
import { seedOrders } from './orders.js'

/**
 * @typedef {object} Session
 * @property {{ name: string, email: string, isStaff: boolean } | null} user
 * @property {import('./cart.js').Cart} cart
 * @property {import('./orders.js').Order[]} orders
 */

const MAX_SESSIONS = 10_000
const PASSWORD = 'correct-horse-42'
const accounts = [
  { name: 'Ada Lovelace', email: 'ada@shop.example', isStaff: false },
  { name: 'Grace Hopper', email: 'grace@shop.example', isStaff: true },
]

/** @type {Map<string, Session>} */
const sessions = new Map()

/**
 * Orders belong to the session rather than the account, so parallel tests never see each other's.
 * @param {import('./http.js').Request} req
 * @param {import('./http.js').Response} res
 * @returns {Session}
 */
export function sessionOf(req, res) {
  let id = req.headers.cookie?.match(/(?:^|;\s*)fernhill_session=([\w-]+)/)?.[1] ?? ''
  let session = sessions.get(id)
  if (!session) {
    id = randomUUID()
    session = { user: null, cart: new Map(), orders: seedOrders() }
    res.setHeader('set-cookie', `fernhill_session=${id}; Path=/; HttpOnly; SameSite=Lax`)
  }
  // A Map keeps insertion order, so inserting again leaves the longest idle session first to go.
  sessions.delete(id)
  sessions.set(id, session)
  if (sessions.size > MAX_SESSIONS) sessions.delete(sessions.keys().next().value ?? '')
  return session
}

/**
 * @param {Session} session
 * @param {Record<string, unknown>} credentials
 */
export function signIn(session, { email, password }) {
  const account = accounts.find(
    (each) => typeof email === 'string' && email.trim().toLowerCase() === each.email,
  )
  if (!account || password !== PASSWORD) throw new HttpError(401, 'Incorrect email or password.')
  session.user = account
}

/**
 * Everybody's orders that are still to be shipped, for the back office.
 * @param {Session} session
 */
export function openOrders({ user }) {
  if (!user?.isStaff) throw new HttpError(403, 'Only staff can do this.')
  return [...sessions.values()].flatMap(({ orders }) =>
    orders.filter(({ status }) => status === 'Processing'),
  )
}
