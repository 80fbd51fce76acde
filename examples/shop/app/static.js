import { readdirSync, readFileSync } from 'node:fs'
import { extname, join, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { send } from './http.js'

const root = fileURLToPath(new URL('public', import.meta.url))

/** @type {Record<string, string>} */
const types = { '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' }

// A request only ever picks from this list, so no address can name a file outside public/.
const files = new Map(
  readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => extname(name) in types)
    .map((name) => [`/${name.replaceAll(sep, '/')}`, join(root, name)]),
)

/**
 * @param {import('./http.js').Response} res
 * @param {URL} url
 * @returns {boolean} whether the address named a file
 */
export function serveStatic(res, url) {
  const file = files.get(url.pathname)
  if (file) send(res, 200, types[extname(file)], readFileSync(file))
  return file !== undefined
}
