import { findProduct } from './catalogue.js'
import { HttpError } from './http.js'

/** @typedef {Map<import('./catalogue.js').Product, number>} Cart */
/** @typedef {ReturnType<typeof summarise>} Summary */

const MAX_QUANTITY = 99

/** @param {unknown} id */
export function requireProduct(id) {
  const product = findProduct(id)
  if (!product) throw new HttpError(404, 'We do not sell that product.')
  return product
}

/** @param {unknown} value */
export function requireQuantity(value) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_QUANTITY)
    return value
  throw new HttpError(400, `Quantity must be a whole number from 1 to ${MAX_QUANTITY}.`)
}

/**
 * @param {Cart} cart
 * @param {unknown} id
 * @param {unknown} quantity
 */
export function addItem(cart, id, quantity) {
  const product = requireProduct(id)
  cart.set(product, requireQuantity((cart.get(product) ?? 0) + requireQuantity(quantity)))
}

/** @param {Cart} cart */
export function summarise(cart) {
  const items = [...cart].map(([{ id, name, cents }, quantity]) => ({
    productId: id,
    name,
    quantity,
    unitCents: cents,
    lineCents: cents * quantity,
  }))
  return {
    items,
    count: items.reduce((sum, item) => sum + item.quantity, 0),
    totalCents: items.reduce((sum, item) => sum + item.lineCents, 0),
  }
}
