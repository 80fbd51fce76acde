import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import os from 'node:os'
import { expect, onTestFinished, test } from 'vitest'
import { remoteDriver } from './index.ts'

async function refusalBy(listener: RequestListener, timeout: number): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  const url = `ws://ada:private-1@127.0.0.1:${port}/private-2?caps=private-3`
  const headers = { 'x-grid': 'private-4' }
  return remoteDriver({ target: 'grid', url, headers, timeout, tempDir: os.tmpdir() })
    .launch()
    .then(() => 'connected', String)
}

test('what a server echoes of the endpoint is hidden', { timeout: 90_000 }, async () => {
  const message = await refusalBy(({ url, headers }, response) => {
    response.writeHead(401).end(`Denied: ${url} ${headers.authorization} ${String(headers['x-grid'])}`)
  }, 60_000)
  expect(message).toMatch(/"grid" could not connect to ws:\/\/127.0.0.1:\d+: .*401/)
  expect(message).toContain('Denied: /[hidden]?caps=[hidden] Basic [hidden] [hidden]')
  expect(message).not.toContain('private')
})

test('a server that never answers is given up', { timeout: 90_000 }, async () => {
  expect(await refusalBy(() => {}, 100)).toContain('it did not answer within 100 ms')
})
