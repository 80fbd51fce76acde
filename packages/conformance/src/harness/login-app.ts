import { randomBytes } from 'node:crypto'
import type { RequestListener } from 'node:http'
import { text } from 'node:stream/consumers'
import { serve, type Server } from './server.ts'

export const PASSWORD = 'correct-horse-battery'

/** Where the app's pages keep the token. With `rotating`, it is in a cookie and works once. */
export type TokenPlace = 'cookie' | 'rotating' | 'sessionStorage' | 'localStorage' | 'indexedDB'

export interface LoginApp extends Server {
  /** The tokens that work. Clear it to revoke them. */
  tokens: Set<string>
  issued: string[]
  /** How often a password was sent, right or wrong. */
  signins(): number
}

const STORES: Record<string, string> = {
  indexedDB: `
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    await done(indexedDB.open('empty'))
    const opening = indexedDB.open('auth')
    opening.onupgradeneeded = () => opening.result.createObjectStore('tokens')
    const db = await done(opening)
    const store = () => db.transaction('tokens', 'readwrite').objectStore('tokens')
    const get = () => done(store().get('token')), clear = () => done(store().clear())
    const set = async (token) => { await done(store().put(token, 'token')); await get() }`,
  ...Object.fromEntries(
    ['sessionStorage', 'localStorage'].map((name) => [
      name,
      `const get = () => ${name}.token, set = (token) => (${name}.token = token), clear = () => ${name}.clear()`,
    ]),
  ),
}

/** An app whose `/account/` asks its API who is there, and then shows `#me` or goes to `/login` by script. */
export async function loginApp(
  place: TokenPlace,
  more: Record<string, string | RequestListener> = {},
): Promise<LoginApp> {
  const tokens = new Set<string>()
  const issued: string[] = []
  const store = STORES[place] ?? 'const get = () => "", set = () => {}, clear = () => {}'
  const page = (html: string, script: string): string =>
    `${html}<script type="module">${store}\n${script}</script>`
  const issue: RequestListener = (_request, response) => {
    const token = randomBytes(12).toString('hex')
    tokens.add(token)
    issued.push(token)
    if (place in STORES) response.end(token)
    else response.setHeader('set-cookie', `token=${token}; Path=/; HttpOnly`).end()
  }
  const server = await serve({
    '/login': page(
      '<input type="password" aria-label="Password"><button disabled>Sign in</button>',
      `const button = document.querySelector('button')
      button.disabled = false
      button.onclick = async () => {
        const answer = await fetch('/api/login', { method: 'POST', body: document.querySelector('input').value })
        if (!answer.ok) return document.body.append('Wrong password')
        await set(await answer.text())
        location.assign('/account/')
      }`,
    ),
    '/account/': page(
      '',
      `const answer = await fetch('/api/me', { headers: { token: (await get()) ?? '' } })
      if (answer.ok) document.body.innerHTML = '<h1 id="me">Ada</h1>'
      else location.replace('/login')`,
    ),
    '/logout': page('', "await clear(); location.replace('/account/')"),
    '/api/login': (request, response) =>
      void text(request).then((body) =>
        body === PASSWORD ? issue(request, response) : response.writeHead(401).end(),
      ),
    '/api/me': (request, response) => {
      const token = /token=(\w+)/.exec(request.headers.cookie ?? '')?.[1] ?? String(request.headers.token)
      if (!tokens.has(token)) response.writeHead(401).end()
      else if (place === 'rotating' && tokens.delete(token)) issue(request, response)
      else response.end()
    },
    '/api/revoke': (_request, response) => {
      tokens.clear()
      response.end()
    },
    ...more,
  })
  const signins = (): number => server.requests.filter((each) => each === 'POST /api/login').length
  return { ...server, tokens, issued, signins }
}
