import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { type LocalServer, type LocalServerOptions, serveLocally } from './index.ts'

async function echo(options?: Partial<LocalServerOptions>): Promise<LocalServer> {
  const server = await serveLocally({
    fetch: async (given) => new Response(await given.text()),
    token: 'sesame',
    bodyLimit: 10,
    ...options,
  })
  onTestFinished(server.close)
  return server
}

async function ask(
  { origin }: LocalServer,
  headers: Record<string, string>,
  body?: string,
  at = '/',
): Promise<string> {
  const sent = request(origin + at, { method: body ? 'POST' : 'GET', headers, agent: false }).end(body)
  const [response] = (await once(sent, 'response')) as [IncomingMessage]
  return `${response.statusCode} ${await text(response)}`
}

const TOKEN = { authorization: 'Bearer sesame' }

test('the token is taken as a bearer token, and in no other way', async () => {
  const server = await echo()
  expect(await ask(server, TOKEN, 'hello')).toBe('200 hello')
  expect(await ask(server, { 'x-proofrun-token': 'sesame' })).toMatch(/^401 /)
  expect(await ask(server, {}, undefined, '/?token=sesame')).toMatch(/^401 /)
  for (const authorization of ['', 'Bearer ', 'Bearer sesam', 'Bearer sesame2', 'sesame'])
    expect(await ask(server, { authorization })).toMatch(/^401 /)
})

test('a request that needs no token is answered without one', async () => {
  const server = await echo({ needsToken: ({ method }) => method !== 'GET' })
  expect(await ask(server, {})).toBe('200 ')
  expect(await ask(server, {}, 'x')).toMatch(/^401 /)
})

test('a foreign Host or Origin is refused, even with the token', async () => {
  const server = await echo()
  const { port, origin } = server
  for (const headers of [
    { host: `shop.example:${port}` },
    { host: `127.0.0.1.shop.example:${port}` },
    { host: '127.0.0.1:1' },
    { origin: 'https://shop.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'image' },
  ])
    expect(await ask(server, { ...TOKEN, ...headers })).toMatch(/^403 /)
  for (const headers of [
    { origin },
    { host: `localhost:${port}` },
    { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' },
  ])
    expect(await ask(server, { ...TOKEN, ...headers })).toMatch(/^200 /)
})

test.each([{}, { 'transfer-encoding': 'chunked' }])(
  'a body past the limit is refused, with %j',
  async (headers) => {
    const server = await echo()
    expect(await ask(server, { ...TOKEN, ...headers }, 'x'.repeat(10))).toMatch(/^200 /)
    expect(await ask(server, { ...TOKEN, ...headers }, 'x'.repeat(11))).toMatch(/^413 .*limit of 10 bytes/)
  },
)

test('a busy or impossible port is a usage error', async () => {
  const { port } = await echo()
  await expect(echo({ port })).rejects.toMatchObject({
    failureClass: 'usage',
    message: expect.stringContaining(`Port ${port} is in use. Choose another with --port`),
  })
  await expect(echo({ port: 70_000 })).rejects.toThrow('from 0 to 65535')
})
