/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  const payload = body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
  const response = await fetch(`/api${path}`, { method, ...payload }).catch(() => {
    throw new Error('The shop cannot be reached. Please try again.')
  })
  const data = await response.json().catch(() => null)
  if (!response.ok || !data) throw new Error(data?.error ?? 'Something went wrong. Please try again.')
  return data
}

let newest = 0

/**
 * Answers can arrive out of order, and a late one must not replace the results of a newer filter.
 * @param {string} path
 * @returns {Promise<any>} null when a later call has overtaken this one
 */
export async function getLatest(path) {
  const turn = ++newest
  const data = await api('GET', path)
  return turn === newest ? data : null
}
