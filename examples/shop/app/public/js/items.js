import { money } from './format.js'
import { html } from './html.js'

/** @typedef {import('../../cart.js').Summary} Summary */

/**
 * @param {string} label
 * @param {Summary} summary
 * @param {string} currency
 * @param {(item: Summary['items'][number]) => unknown} quantityCell
 */
export function itemsTable(label, { items, totalCents }, currency, quantityCell = (item) => item.quantity) {
  const rows = items.map(
    (item) =>
      html`<tr>
        <td>${item.name}</td>
        <td>${quantityCell(item)}</td>
        <td id="price-${item.productId}">${money(item.lineCents, currency)}</td>
      </tr>`,
  )
  return html`<div class="sheet">
    <table aria-label="${label}">
      <thead>
        <tr>
          <th scope="col">Item</th>
          <th scope="col">Quantity</th>
          <th scope="col">Price</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colspan="2">Total</th>
          <td id="total" data-testid="total" aria-live="polite">${money(totalCents, currency)}</td>
        </tr>
      </tfoot>
    </table>
  </div>`
}
