import { isProofrunError, messageOf, printable } from '@proofrun/results'
import { type Context, Hono } from 'hono'
import { Heading } from './components/layout.tsx'
import { knowledgeRoutes } from './routes/knowledge.tsx'
import { newRunRoutes } from './routes/new-run.tsx'
import { profileRoutes } from './routes/profiles.tsx'
import { reviewRoutes } from './routes/review.tsx'
import { type Jobs, runRoutes } from './routes/runs.tsx'
import { SCRIPT } from './script.ts'
import type { Site } from './site.tsx'
import { STYLES } from './styles.ts'

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'media', 'connect'].map((kind) => `${kind}-src 'self'`),
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** For every answer that has not set its own. */
const HEADERS = {
  'content-security-policy': POLICY,
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
}

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="4" fill="#1f56c9"/><path d="M4 8.5l3 3 5-7" fill="none" stroke="#fff" stroke-width="2"/></svg>`

const ASSETS = {
  '/ui.css': ['text/css', STYLES],
  '/ui.js': ['text/javascript', SCRIPT],
  '/icon.svg': ['image/svg+xml', ICON],
} as const

export function createApp(site: Site): Hono {
  function problem(c: Context, status: 400 | 404 | 500, title: string, message: string): Response {
    if (c.req.method !== 'GET') return c.json({ error: printable(message) }, status)
    const content = (
      <main>
        <Heading title={title} />
        <p class="notice severe lines">{printable(message)}</p>
        <p>
          <a href="/">Go to the runs</a>
        </p>
      </main>
    )
    return site.page({ title }, content, status)
  }

  const app = new Hono()
  app.use(async (c, next) => {
    await next()
    for (const [name, value] of Object.entries(HEADERS)) if (!c.res.headers.has(name)) c.header(name, value)
  })
  for (const [address, [type, content]] of Object.entries(ASSETS))
    app.get(address, (c) => c.body(content, 200, { 'content-type': `${type}; charset=utf-8` }))

  const jobs: Jobs = new Map()
  runRoutes(app, site, jobs)
  newRunRoutes(app, site, jobs)
  profileRoutes(app, site)
  reviewRoutes(app, site)
  knowledgeRoutes(app, site)

  app.notFound((c) => problem(c, 404, 'Not found', `There is nothing at ${c.req.path}.`))
  app.onError((error, c) =>
    problem(c, isProofrunError(error) ? 400 : 500, 'This page cannot be shown', messageOf(error)),
  )
  return app
}
