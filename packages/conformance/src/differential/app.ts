import { text } from 'node:stream/consumers'
import { serve, type Server } from '../harness/server.ts'

const HTML = { 'content-type': 'text/html; charset=utf-8' }

/** What the specs navigate to and call. */
export function serveApp(): Promise<Server> {
  return serve({
    '/one': '<h1>One</h1>',
    '/two': '<h1>Two</h1>',
    '/html': ({ url }, response) =>
      response.writeHead(200, HTML).end(Buffer.from(url!.split('?')[1]!, 'hex')),
    '/slow': (_, response) => setTimeout(() => response.writeHead(200, HTML).end('<h1>Slow</h1>'), 500),
    '/never': () => {},
    '/empty': (_, response) => response.writeHead(204).end(),
    '/broken': (_, response) => response.writeHead(500, HTML).end('Broken'),
    '/redirect': (_, response) => response.writeHead(302, { location: '/two' }).end(),
    '/remember': (_, response) =>
      response.writeHead(200, { ...HTML, 'set-cookie': 'visit=first' }).end('Hello'),
    '/download': (_, response) =>
      response.writeHead(200, { 'content-disposition': 'attachment; filename=stock.csv' }).end('pots,3'),
    '/echo': (request, response) => {
      const { method, url, headers } = request
      void text(request).then((body) =>
        response
          .writeHead(200, { 'content-type': 'application/json' })
          .end(JSON.stringify({ method, url, headers, body })),
      )
    },
  })
}
