import { api } from './client.js'
import { attempt, handleForm, render } from './dom.js'
import { itemsTable } from './items.js'

attempt(async () => {
  const cart = await api('GET', '/cart')
  render('content', itemsTable('Order summary', cart, cart.currency))

  // Nobody should be able to order before they can see what it costs.
  handleForm(async (address) => {
    const { order } = await api('POST', '/orders', address)
    location.assign(`/confirmation/${order.id}`)
  })
})
