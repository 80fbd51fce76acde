import { once } from 'node:events'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseEnv } from 'node:util'
import { runServer } from 'verdaccio'
import { PACKAGES } from './packages.js'
import { publication } from './publication.js'

const HOST = '127.0.0.1'
const PORT = 4330
const secrets = parseEnv(readFileSync(new URL('../demo.env', import.meta.url), 'utf8'))

// Verdaccio keeps its packages and accounts here. Every start begins with none.
const folder = fileURLToPath(new URL('../.proofrun/verdaccio', import.meta.url))
const storage = path.join(folder, 'storage')
rmSync(folder, { recursive: true, force: true })
mkdirSync(storage, { recursive: true })
// With the same key at every start, the logins that one run saved serve the next.
writeFileSync(
  path.join(storage, '.verdaccio-db.json'),
  JSON.stringify({ list: [], secret: secrets.TOKEN_KEY }),
)

const server = await runServer({
  configPath: path.join(folder, 'config.yaml'),
  storage,
  auth: { htpasswd: { file: path.join(folder, 'htpasswd'), algorithm: 'bcrypt', rounds: 4 } },
  packages: {
    '@internal/*': { access: 'ada', publish: 'ada', unpublish: 'ada' },
    '@staff/*': { access: '$authenticated', publish: 'ada', unpublish: 'ada' },
    '**': { access: '$all', publish: 'ada', unpublish: 'ada' },
  },
  // With this, the token that the web form gives is good for the API too.
  security: { api: { jwt: { sign: { expiresIn: '1y' } } }, web: { sign: { expiresIn: '1y' } } },
  // Nothing is fetched from another machine: there is no uplink, no audit middleware and no Gravatar.
  uplinks: {},
  web: { title: 'Garden registry', gravatar: false },
  log: { type: 'stdout', format: 'pretty', level: 'warn' },
})

async function put(route, body, token) {
  const response = await fetch(`http://${HOST}:${server.address().port}/${route}`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  })
  if (!response.ok) throw new Error(`PUT /${route} answered ${response.status}: ${await response.text()}`)
  return response.json()
}

const addUser = (name, password) => put(`-/user/org.couchdb.user:${name}`, { name, password })

// It is seeded on a spare port, so that whoever reaches the real one finds everything there.
await once(server.listen(0, HOST), 'listening')
const { token } = await addUser('ada', secrets.MAINTAINER_PASSWORD)
await addUser('grace', secrets.READER_PASSWORD)
for (const manifest of PACKAGES) await put(encodeURIComponent(manifest.name), publication(manifest), token)
await once(server.close(), 'close')

await once(server.listen(PORT, HOST), 'listening')
console.log(`Verdaccio is at http://${HOST}:${PORT}`)
