import { html } from './html.js'

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id)
  if (!element) throw new Error(`The page has no #${id}`)
  return element
}

/**
 * @param {string} id
 * @param {import('./html.js').Markup} markup
 */
export function render(id, markup) {
  byId(id).innerHTML = markup.text
}

/** @param {number} count */
export function showCartCount(count) {
  byId('cart-link').textContent = `Cart (${count})`
}

/**
 * Starts an action, and shows on the page why it failed.
 * @param {() => Promise<void>} action
 */
export function attempt(action) {
  const slot = document.getElementById('problem')
  slot?.replaceChildren()
  action().catch((error) => {
    if (!slot) throw error
    render('problem', html`<p role="alert">${error instanceof Error ? error.message : error}</p>`)
    slot.scrollIntoView({ block: 'nearest' })
  })
}

/** @param {(fields: object, form: HTMLFormElement) => Promise<void>} submit */
export function handleForm(submit) {
  const form = /** @type {HTMLFormElement} */ (byId('form'))
  const button = /** @type {HTMLButtonElement} */ (form.querySelector('button'))
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    const fields = Object.fromEntries(new FormData(form))
    // It stays disabled after success, or a second click could land before the next page does.
    button.disabled = true
    attempt(() =>
      submit(fields, form).catch((error) => {
        button.disabled = false
        throw error
      }),
    )
  })
  button.disabled = false
}
