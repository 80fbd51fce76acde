import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'

export interface Server {
  url: string
  /** `METHOD /path` of all that reached it. */
  requests: string[]
  close(this: void): Promise<void>
}

/** An app on the loopback address: HTML by path, or a listener. */
export async function serve(
  app: Record<string, string | RequestListener> | RequestListener,
): Promise<Server> {
  const requests: string[] = []
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`)
    const page = typeof app === 'function' ? app : app[request.url!.split('?')[0]!]
    if (typeof page === 'function') page(request, response)
    else
      response
        .writeHead(page === undefined ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' })
        .end(page)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      server.closeAllConnections()
      await once(server.close(), 'close')
    },
  }
}

export async function freePort(): Promise<number> {
  const server = await serve({})
  await server.close()
  return Number(new URL(server.url).port)
}
