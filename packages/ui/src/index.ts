import { serveLocally } from '@proofrun/sdk/local-server'
import { createApp } from './app.tsx'
import { Site } from './site.tsx'

export interface Ui {
  /** With the token. */
  url: string
  /** Whether a run, a sign-in or a check that began here is still going. */
  isBusy(): boolean
  /** Stops those too, and waits for them. */
  close(): Promise<void>
}

export async function startUi(root: string, port?: number): Promise<Ui> {
  const site = new Site(root)
  const app = createApp(site)
  const server = await serveLocally({
    port,
    fetch: (request) => app.fetch(request),
    needsToken: ({ method }) => method !== 'GET' && method !== 'HEAD',
  })
  return {
    url: `${server.origin}/#token=${server.token}`,
    isBusy: () => site.isBusy,
    async close() {
      await Promise.all([server.close(), site.close()])
    },
  }
}
