import { getLatest } from './client.js'
import { attempt, byId, render } from './dom.js'
import { counted, day, money } from './format.js'
import { html } from './html.js'

/** @typedef {import('../../orders.js').Order} Order */

const filter = /** @type {HTMLSelectElement} */ (byId('filter'))

/**
 * @param {Order[]} orders
 * @param {string} currency
 */
function table(orders, currency) {
  const rows = orders.map(
    ({ id, date, status, totalCents }) =>
      html`<tr>
        <td>#${id}</td>
        <td><time datetime="${date}">${day(date)}</time></td>
        <td><span class="badge ${status.toLowerCase()}">${status}</span></td>
        <td><a href="/invoices/${id}.pdf" aria-label="PDF invoice ${id}">PDF</a></td>
        <td>${money(totalCents, currency)}</td>
      </tr>`,
  )
  return html`<div class="sheet">
    <table aria-label="Orders">
      <thead>
        <tr>
          ${['Order', 'Date', 'Status', 'Invoice', 'Total'].map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`
}

async function load() {
  const data = await getLatest(filter.value ? `/orders?status=${filter.value}` : '/orders')
  if (!data) return
  byId('status').textContent = counted(data.orders.length, 'order')
  render(
    'content',
    data.orders.length > 0
      ? table(data.orders, data.currency)
      : html`<div class="panel empty"><h2>No orders with this status</h2></div>`,
  )
}

filter.addEventListener('change', () => attempt(load))
attempt(load)
