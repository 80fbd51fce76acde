/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {import('node:http').ServerResponse} Response */

const MAX_BODY_BYTES = 16 * 1024

export class HttpError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message)
    this.status = status
  }
}

/**
 * @param {Response} res
 * @param {number} status
 * @param {string} type
 * @param {string | Buffer} body
 */
export function send(res, status, type, body) {
  res.writeHead(status, {
    'content-type': `${type}; charset=utf-8`,
    'content-length': Buffer.byteLength(body),
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  })
  res.end(body)
}

/**
 * @param {Response} res
 * @param {number} status
 * @param {unknown} value
 */
export function sendJson(res, status, value) {
  send(res, status, 'application/json', JSON.stringify(value))
}

/**
 * @param {Response} res
 * @param {string} location
 */
export function redirect(res, location) {
  res.writeHead(302, { location, 'cache-control': 'no-store' }).end()
}

/**
 * @param {Request} req
 * @returns {Promise<Record<string, unknown>>}
 */
export async function readJson(req) {
  const chunks = []
  let size = 0
  try {
    // Leaving the loop early would destroy the socket before the client could read the 413.
    for await (const chunk of req) {
      size += chunk.length
      if (size <= MAX_BODY_BYTES) chunks.push(chunk)
    }
  } catch {
    throw new HttpError(400, 'The request body was cut short.')
  }
  if (size > MAX_BODY_BYTES) throw new HttpError(413, `The request body is over ${MAX_BODY_BYTES} bytes.`)
  if (size === 0) return {}

  let value
  try {
    value = JSON.parse(Buffer.concat(chunks).toString())
  } catch {
    throw new HttpError(400, 'The request body is not valid JSON.')
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new HttpError(400, 'The request body must be a JSON object.')
  }
  return value
}
