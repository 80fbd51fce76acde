import { api } from './client.js'
import { attempt } from './dom.js'

document.getElementById('sign-out')?.addEventListener('click', () =>
  attempt(async () => {
    await api('POST', '/logout')
    location.assign('/')
  }),
)

// A page restored by the Back button would show an old cart count and sign-in state.
addEventListener('pageshow', (event) => {
  if (event.persisted) location.reload()
})
