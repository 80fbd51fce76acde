import { defineConfig, expect, secret } from 'proofrun'

const link = (name: string) => ({ action: 'click', target: { role: 'link', name } }) as const

export default defineConfig({
  webServer: { command: 'node app.js', url: 'http://127.0.0.1:4391' },
  defaultEnv: 'local',
  reporters: [],
  use: { viewport: { width: 200, height: 150 } },
  diagnostics: { a11y: true },
  secrets: { env: ['SHOP_PASSWORD'] },
  knowledge: { build: 'build-1' },
  async signin({ page }) {
    await page.goto('/login')
    await page.getByLabel('Password').fill(secret('SHOP_PASSWORD'))
    await page.getByRole('button').click()
    await expect(page.locator('#user')).toBeVisible()
  },
  ai: {
    // It takes a wrong turn, unless its brief names the right link.
    planner: ({ url, history, brief }) =>
      url === '/cart' ? { action: 'done' } : link(history.length > 0 || brief.includes('Cart') ? 'Cart' : 'Basket'),
    // It offers a pin for one claim, so that the other stays pending.
    judge: ({ criteria }) => ({
      criteria: criteria.map((criterion) => ({
        id: criterion.id,
        verdict: 'pass',
        reason: 'The page shows it.',
        quotes: [{ evidence: 'e1', text: 'Fern' }],
        ...(JSON.stringify(criterion).includes('2 plants') && { pin: [{ find: { role: 'listitem' }, count: 2 }] }),
      })),
    }),
  },
})
