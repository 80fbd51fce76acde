import { api } from './client.js'
import { attempt, render } from './dom.js'
import { html } from './html.js'
import { itemsTable } from './items.js'

attempt(async () => {
  const { order, currency } = await api('GET', `/orders/${location.pathname.split('/').at(-1)}`)
  const { name, street, city, postalCode } = order.address
  render(
    'content',
    html`<div class="columns">
      ${itemsTable('Order summary', order, currency)}
      <section class="panel" aria-labelledby="delivery">
        <h2 id="delivery">Delivery address</h2>
        <div>${name}</div>
        <div>${street}</div>
        <div>${city} ${postalCode}</div>
      </section>
    </div>`,
  )
})
