/** @typedef {{ name: string, currency: string }} Region */

const US = { name: 'United States', currency: 'USD' }
const EU = { name: 'Europe', currency: 'EUR' }

/**
 * Two names for one address stand in for regional domains, so the shop needs no DNS setup.
 * @param {import('./http.js').Request} req
 * @returns {Region}
 */
export function regionOf(req) {
  return /^localhost(:\d+)?$/i.test(req.headers.host ?? '') ? EU : US
}
