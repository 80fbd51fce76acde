import { api } from './client.js'
import { handleForm } from './dom.js'

handleForm(async (credentials, form) => {
  await api('POST', '/login', credentials)
  location.assign(form.dataset.next ?? '/')
})
