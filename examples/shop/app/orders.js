import { requireProduct, summarise } from './cart.js'
import { HttpError } from './http.js'

/** @typedef {{ name: string, street: string, city: string, postalCode: string }} Address */
/**
 * @typedef {import('./cart.js').Summary & { id: number, date: string, status: string, address: Address }} Order
 */

export const STATUSES = ['Processing', 'Shipped', 'Delivered', 'Refunded']

const MAX_FIELD_LENGTH = 100
const home = { name: 'Ada Lovelace', street: '12 Orchard Lane', city: 'Fernhill', postalCode: '12345' }

/**
 * @param {number} id
 * @param {string} date
 * @param {string} status
 * @param {Record<string, number>} quantities
 * @returns {Order}
 */
function pastOrder(id, date, status, quantities) {
  const cart = new Map(Object.entries(quantities).map(([key, quantity]) => [requireProduct(key), quantity]))
  return { id, date, status, address: home, ...summarise(cart) }
}

export function seedOrders() {
  return [
    pastOrder(1001, '2025-01-14', 'Delivered', { 'watering-can': 1, trowel: 1 }),
    pastOrder(1002, '2025-02-03', 'Shipped', { 'terracotta-pot': 2, fern: 1 }),
    pastOrder(1003, '2025-03-22', 'Refunded', { apron: 1 }),
  ]
}

/**
 * @param {unknown} value
 * @param {string} label
 */
function requireText(value, label) {
  const text = typeof value === 'string' ? value.trim() : ''
  if (!text) throw new HttpError(400, `${label} is required.`)
  if (text.length > MAX_FIELD_LENGTH) {
    throw new HttpError(400, `${label} must be at most ${MAX_FIELD_LENGTH} characters.`)
  }
  return text
}

/**
 * @param {import('./sessions.js').Session} session
 * @param {Record<string, unknown>} fields
 * @returns {Order}
 */
export function placeOrder({ cart, orders }, fields) {
  if (cart.size === 0) throw new HttpError(409, 'Your cart is empty.')
  const order = {
    id: 1001 + orders.length,
    date: new Date().toISOString().slice(0, 10),
    status: 'Processing',
    address: {
      name: requireText(fields.name, 'Full name'),
      street: requireText(fields.street, 'Street address'),
      city: requireText(fields.city, 'City'),
      postalCode: requireText(fields.postalCode, 'Postal code'),
    },
    ...summarise(cart),
  }
  orders.push(order)
  cart.clear()
  return order
}
