import { createServer } from 'node:http'

const PAGES = {
  '/login': `<h1>Sign in</h1><input aria-label="Password" type="password"><button onclick="
    document.cookie = 'session=sample-session'; localStorage.theme = 'dark'; sessionStorage.tab = 'first'
    location = '/account/'">Sign in</button>`,
  '/account/': '<h1 id="user">Ada</h1><a href="/cart">Cart</a>',
  '/cart': `<h1>Cart</h1><ul><li>Fern<li>Moss</ul><script>console.log('cart drawn')</script>
    <div id="logo" style="width:8px;height:8px;background:#080"></div><img src="data:,">`,
}

createServer(({ url, headers }, response) => {
  if (url === '/account/' && !headers.cookie) return response.writeHead(302, { location: '/login' }).end()
  response.writeHead(200, { 'content-type': 'text/html' })
  response.end(`<!doctype html><html lang="en"><title>Shop</title>${PAGES[url] ?? ''}`)
}).listen(4391, '127.0.0.1')
