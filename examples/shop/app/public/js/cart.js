import { api } from './client.js'
import { attempt, byId, render, showCartCount } from './dom.js'
import { money } from './format.js'
import { html } from './html.js'
import { itemsTable } from './items.js'

/** @typedef {import('../../cart.js').Summary & { currency: string }} Cart */

/** @param {Cart['items'][number]} item */
function controls({ productId, name, quantity }) {
  return html`<div class="quantity">
    <input
      type="number"
      name="${productId}"
      value="${quantity}"
      min="1"
      max="99"
      aria-label="Quantity of ${name}"
    />
    <button type="button" class="plain" name="${productId}" aria-label="Remove ${name}">Remove</button>
  </div>`
}

/** @param {Cart} cart */
function show(cart) {
  showCartCount(cart.count)
  render(
    'content',
    cart.count > 0
      ? html`${itemsTable('Cart', cart, cart.currency, controls)}
          <div class="actions">
            <a href="/">Continue shopping</a>
            <button type="button" id="check-out">Check out</button>
          </div>`
      : html`<div class="panel empty">
          <h2>Your cart is empty</h2>
          <a href="/">Continue shopping</a>
        </div>`,
  )
}

/** @param {HTMLInputElement} input */
async function changeQuantity(input) {
  /** @type {Cart} */
  const cart = await api('PUT', `/cart/${input.name}`, { quantity: Number(input.value) })
  input.defaultValue = String(cart.items.find((item) => item.productId === input.name)?.quantity)
  // Drawing the table again would take the focus out of the field being typed in.
  const prices = [
    ...cart.items.map((item) => [`price-${item.productId}`, item.lineCents]),
    ['total', cart.totalCents],
  ]
  for (const [id, cents] of /** @type {[string, number][]} */ (prices)) {
    document.getElementById(id)?.replaceChildren(money(cents, cart.currency))
  }
  showCartCount(cart.count)
}

/** @param {string} productId */
async function remove(productId) {
  show(await api('DELETE', `/cart/${productId}`))
  byId('heading').focus()
}

const content = byId('content')

content.addEventListener('input', ({ target }) => {
  // An empty field is a step on the way to another number, not a mistake.
  if (target instanceof HTMLInputElement && target.value) attempt(() => changeQuantity(target))
})

content.addEventListener('focusout', ({ target }) => {
  // A refused quantity must not stay beside the price of the saved one.
  if (target instanceof HTMLInputElement && !(target.value && target.validity.valid)) {
    target.value = target.defaultValue
  }
})

content.addEventListener('click', ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return
  if (target.id === 'check-out') location.assign('/checkout')
  else attempt(() => remove(target.name))
})

attempt(async () => show(await api('GET', '/cart')))
