import { api } from './client.js'
import { attempt, byId, render } from './dom.js'
import { html } from './html.js'

async function load() {
  /** @type {{ orders: import('../../orders.js').Order[] }} */
  const { orders } = await api('GET', '/shipments')
  const buttons = orders.map(
    ({ id, address: { name } }) =>
      html`<p><button data-id="${id}" data-name="${name}">Ship #${id} to ${name}</button></p>`,
  )
  render('content', orders.length > 0 ? html`${buttons}` : html`<p class="muted">Nothing is waiting.</p>`)
}

byId('content').addEventListener('click', ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return
  const { id, name } = target.dataset
  attempt(async () => {
    await api('POST', '/shipments', { id: Number(id), name })
    byId('status').textContent = `Order #${id} is on its way to ${name}.`
    await load()
  })
})
attempt(load)
