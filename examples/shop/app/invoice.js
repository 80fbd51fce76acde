import { HttpError } from './http.js'
import { Sheet } from './pdf.js'
import { day, money } from './public/js/format.js'
import { regionOf } from './regions.js'
import { sessionOf } from './sessions.js'

const GREEN = '0.16 0.36 0.25'

/**
 * @param {import('./orders.js').Order} order
 * @param {string} currency
 */
function invoiceOf({ id, date, address, items, totalCents }, currency) {
  const sheet = new Sheet()
  sheet.box(0, 0, 595, 96, GREEN)
  sheet.text(54, 58, 'Fernhill Supply', { size: 24, bold: true, color: '1 1 1' })
  sheet.text(54, 150, `Invoice #${id}`, { size: 18, bold: true })
  const lines = [day(date), address.name, address.street, `${address.city} ${address.postalCode}`]
  for (const [index, line] of lines.entries()) sheet.text(54, (index ? 186 : 170) + 16 * index, line)

  const rows = [
    ['Item', 'Quantity', 'Amount'],
    ...items.map(({ name, quantity, lineCents }) => [name, String(quantity), money(lineCents, currency)]),
    ['Total', '', money(totalCents, currency)],
  ]
  for (const [index, cells] of rows.entries()) {
    const y = 291 + 30 * index
    const bold = index === 0 || index === rows.length - 1
    for (const [column, x] of [54, 360, 470].entries()) sheet.text(x, y, cells[column], { bold })
    sheet.box(54, y + 9, 486, 0.75, bold ? GREEN : '0.8 0.8 0.8')
  }
  return sheet.toPdf()
}

/**
 * @param {import('./http.js').Request} req
 * @param {import('./http.js').Response} res
 * @param {URL} url
 */
export function serveInvoice(req, res, url) {
  const { user, orders } = sessionOf(req, res)
  if (!user) throw new HttpError(401, 'Please sign in first.')
  const order = orders.find(({ id }) => url.pathname === `/invoices/${id}.pdf`)
  if (!order) throw new HttpError(404, 'There is no such order.')
  res.writeHead(200, {
    'content-type': 'application/pdf',
    'content-disposition': `attachment; filename="invoice-${order.id}.pdf"`,
    'cache-control': 'no-store',
  })
  res.end(invoiceOf(order, regionOf(req).currency))
}
