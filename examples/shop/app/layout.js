import { summarise } from './cart.js'
import { html } from './public/js/html.js'

/** @typedef {{ title: string, script?: string, main: import('./public/js/html.js').Markup }} View */

/**
 * @param {View} view
 * @param {import('./sessions.js').Session} session
 * @param {import('./regions.js').Region} region
 * @param {string} path
 */
export function layout({ title, script, main }, session, region, path) {
  /** @param {string} href */
  const current = (href) => (href === path ? 'page' : 'false')
  const account = session.user
    ? html`<span class="user">${session.user.name}</span>
        <button id="sign-out" class="plain" type="button">Sign out</button>`
    : html`<a href="/login" aria-current="${current('/login')}">Sign in</a>`

  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Fernhill Supply</title>
        <link rel="icon" href="/img/logo.svg" type="image/svg+xml" />
        <link rel="stylesheet" href="/css/layout.css" />
        <link rel="stylesheet" href="/css/controls.css" />
        <link rel="stylesheet" href="/css/content.css" />
        <script type="module" src="/js/header.js"></script>
        ${script ? html`<script type="module" src="/js/${script}.js"></script>` : ''}
      </head>
      <body>
        <a class="skip" href="#main">Skip to content</a>
        <header>
          <div class="brand">
            <img src="/img/logo.svg" alt="Fernhill Supply logo" width="40" height="40" />
            <a href="/">Fernhill Supply</a>
            <span>${region.name} · ${region.currency}</span>
          </div>
          <nav aria-label="Main">
            <a href="/" aria-current="${current('/')}">Shop</a>
            <a href="/orders" aria-current="${current('/orders')}">Orders</a>
            ${account}
            <a id="cart-link" href="/cart" aria-current="${current('/cart')}">
              Cart (${summarise(session.cart).count})
            </a>
          </nav>
        </header>
        <main id="main">${main}</main>
        <footer>Fernhill Supply is an example shop. Nothing is charged and nothing is sent.</footer>
      </body>
    </html>`
}
