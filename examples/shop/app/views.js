import { STATUSES } from './orders.js'
import { html } from './public/js/html.js'

/** @typedef {import('./layout.js').View} View */

const problem = html`<div id="problem"></div>`
const content = html`<div id="content"><p class="muted">Loading…</p></div>`

/**
 * @param {string} label
 * @param {string} name
 * @param {string} autocomplete
 */
function field(label, name, autocomplete, type = 'text') {
  return html`<div class="field">
    <label for="${name}">${label}</label>
    <input
      id="${name}"
      name="${name}"
      type="${type}"
      autocomplete="${autocomplete}"
      maxlength="100"
      required
    />
  </div>`
}

/** @type {View} */
export const home = {
  title: 'Shop',
  script: 'home',
  main: html`<div class="intro">
      <div>
        <h1>Goods for garden and home</h1>
        <p class="muted">A few well-made things, chosen to last many seasons.</p>
      </div>
      <div class="field search" role="search">
        <label for="search">Search products</label>
        <input id="search" type="search" autocomplete="off" maxlength="100" />
      </div>
    </div>
    ${problem}
    <p id="status" class="muted" role="status">Loading…</p>
    <div id="content"></div>
    <p id="toast" aria-live="polite"></p>`,
}

/**
 * The button starts disabled because a submit before the script has loaded would bypass the API.
 * @param {string} next
 * @returns {View}
 */
export const login = (next) => ({
  title: 'Sign in',
  script: 'login',
  main: html`<form id="form" class="panel narrow" method="post" data-next="${next}">
    <h1>Sign in</h1>
    <p class="muted">Welcome back. Your orders are waiting.</p>
    ${problem} ${field('Email', 'email', 'username', 'email')}
    ${field('Password', 'password', 'current-password', 'password')}
    <button class="wide" disabled>Sign in</button>
  </form>`,
})

/** @type {View} */
export const cart = {
  title: 'Your cart',
  script: 'cart',
  main: html`<h1 id="heading" tabindex="-1">Your cart</h1>
    ${problem} ${content}`,
}

/** @type {View} */
export const checkout = {
  title: 'Review your order',
  script: 'checkout',
  main: html`<h1>Review your order</h1>
    <div class="columns">
      ${content}
      <form id="form" class="panel" method="post" aria-labelledby="delivery">
        <h2 id="delivery">Delivery address</h2>
        ${problem} ${field('Full name', 'name', 'name')} ${field('Street address', 'street', 'address-line1')}
        <div class="pair">
          ${field('City', 'city', 'address-level2')} ${field('Postal code', 'postalCode', 'postal-code')}
        </div>
        <button class="wide" disabled>Place order</button>
      </form>
    </div>`,
}

/**
 * @param {number} id
 * @returns {View}
 */
export const confirmation = (id) => ({
  title: 'Order confirmed',
  script: 'confirmation',
  main: html`<h1>Thank you for your order</h1>
    <p class="muted">Order #${id} is confirmed.</p>
    ${problem} ${content}
    <p class="actions"><a href="/">Continue shopping</a> <a href="/orders">View your orders</a></p>`,
})

/** @type {View} */
export const orders = {
  title: 'Your orders',
  script: 'orders',
  main: html`<div class="intro">
      <h1>Your orders</h1>
      <div class="field">
        <label for="filter">Filter by status</label>
        <select id="filter">
          <option value="">All</option>
          ${STATUSES.map((status) => html`<option>${status}</option>`)}
        </select>
      </div>
    </div>
    ${problem}
    <p id="status" class="muted" role="status">Loading…</p>
    <div id="content"></div>`,
}

/** @type {View} */
export const backOffice = {
  title: 'Back office',
  script: 'back-office',
  main: html`<h1>Orders to ship</h1>
    ${problem}
    <p id="status" class="muted" role="status"></p>
    ${content}`,
}

/** @type {View} */
export const notFound = {
  title: 'Page not found',
  main: html`<div class="panel empty">
    <h1>Page not found</h1>
    <p class="muted">Nothing grows at this address.</p>
    <a href="/">Continue shopping</a>
  </div>`,
}
