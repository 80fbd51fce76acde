import { api, getLatest } from './client.js'
import { attempt, byId, render, showCartCount } from './dom.js'
import { counted, money } from './format.js'
import { html } from './html.js'
import { illustration } from './illustrations.js'

const search = /** @type {HTMLInputElement} */ (byId('search'))
let searchTimer = 0
let toastTimer = 0

/**
 * @param {import('../../catalogue.js').Product} product
 * @param {string} currency
 */
function card({ id, name, category, description, cents }, currency) {
  return html`<li class="card">
    ${illustration(id)}
    <div>
      <p class="category">${category}</p>
      <h2>${name}</h2>
      <p class="muted">${description}</p>
      <div class="buy">
        <strong>${money(cents, currency)}</strong>
        <button type="button" value="${id}" data-name="${name}" aria-label="Add to cart: ${name}">
          Add to cart
        </button>
      </div>
    </div>
  </li>`
}

async function load() {
  const query = search.value.trim()
  /** @type {{ currency: string, products: import('../../catalogue.js').Product[] } | null} */
  const data = await getLatest(query ? `/products?${new URLSearchParams({ q: query })}` : '/products')
  if (!data) return
  byId('status').textContent = counted(data.products.length, 'product')
  render(
    'content',
    data.products.length > 0
      ? html`<ul class="cards" aria-label="Products">
          ${data.products.map((product) => card(product, data.currency))}
        </ul>`
      : html`<div class="panel empty">
          <h2>No products found</h2>
          <p class="muted">Nothing matches “${query}”. Try a shorter word.</p>
        </div>`,
  )
}

/** @param {HTMLButtonElement} button */
async function add(button) {
  const cart = await api('POST', '/cart', { productId: button.value })
  showCartCount(cart.count)
  byId('toast').textContent = `Added ${button.dataset.name} to your cart`
  clearTimeout(toastTimer)
  toastTimer = window.setTimeout(() => byId('toast').replaceChildren(), 4000)
}

search.addEventListener('input', () => {
  clearTimeout(searchTimer)
  searchTimer = window.setTimeout(() => attempt(load), 100)
})

byId('content').addEventListener('click', ({ target }) => {
  if (target instanceof HTMLButtonElement) attempt(() => add(target))
})

attempt(load)
