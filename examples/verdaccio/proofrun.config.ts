import { defineConfig, expect, secret } from 'proofrun'
import { Site } from './e2e/support/site'

export default defineConfig({
  webServer: { command: 'node registry/server.js', url: 'http://127.0.0.1:4330/-/ping' },
  defaultEnv: 'local',
  secrets: { file: 'demo.env' },
  // Signing in changes nothing, so a run with --read-only may do it.
  readOnlyRequests: ['/-/verdaccio/sec/login'],
  // The home page draws only the rows that fit.
  use: { viewport: { width: 1280, height: 1400 } },
  // Each page loads megabytes of script before it draws anything, which takes long on a busy machine.
  timeouts: { test: 120_000, action: 30_000, assertion: 30_000, cleanup: 30_000 },

  async signin({ page, profile }) {
    const site = new Site(page)
    await site.openPackage('twine')
    await site.signIn(profile.account, secret(`${profile.id.toUpperCase()}_PASSWORD`))
    await expect(site.accountButton).toBeVisible()
  },
})
