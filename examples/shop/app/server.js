import { createServer } from 'node:http'
import { serveApi } from './api.js'
import { HttpError, sendJson } from './http.js'
import { serveInvoice } from './invoice.js'
import { servePage } from './pages.js'
import { serveStatic } from './static.js'

const port = Number(process.env.PORT || 4310)
const base = 'http://127.0.0.1'

/**
 * @param {import('./http.js').Request} req
 * @param {import('./http.js').Response} res
 */
async function route(req, res) {
  const target = base + req.url
  if (!URL.canParse(target)) throw new HttpError(400, 'The address is not valid.')
  const url = new URL(target)

  if (url.pathname.startsWith('/api/')) return serveApi(req, res, url)
  if (req.method !== 'GET' && req.method !== 'HEAD') {
    res.setHeader('allow', 'GET, HEAD')
    throw new HttpError(405, `${req.method} is not allowed here.`)
  }
  if (url.pathname.startsWith('/invoices/')) return serveInvoice(req, res, url)
  if (!serveStatic(res, url)) servePage(req, res, url)
}

const server = createServer((req, res) => {
  route(req, res).catch((error) => {
    if (error instanceof HttpError) return sendJson(res, error.status, { error: error.message })
    console.error(error)
    if (res.headersSent) res.destroy()
    else sendJson(res, 500, { error: 'Something went wrong on our side.' })
  })
})

server.listen(port, '127.0.0.1', () => {
  const address = /** @type {import('node:net').AddressInfo} */ (server.address())
  console.log(`Fernhill Supply is open at ${base}:${address.port}`)
})
