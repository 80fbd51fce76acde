import type { Files } from '../harness/index.ts'

export const PAGE = `<!doctype html>
<h1>Cart</h1>
<label>Item <input></label>
<button onclick="list.append(Object.assign(document.createElement('li'), { textContent: document.querySelector('input').value }))">Add</button>
<ul id="list"></ul>
<div role="img" aria-label="Logo" style="position: fixed; top: 0; right: 0; width: 40px; height: 40px; background: teal"></div>`

const TEST_FILE = `import { expect, test } from 'proofrun'

test('adds an item', async ({ page, profile, ai }) => {
  const env: string = profile.env
  expect([profile.id, env]).toEqual(['shop', 'local'])
  await page.goto('/')
  await page.getByLabel('Item').fill('Fern')
  await page.getByRole('button', { name: 'Add' }).click()
  await expect(page.getByRole('listitem')).toHaveText('Fern')
  await ai.check('The cart holds only a fern')
  await ai.check('The page is about a cart')
  await expect(page.getByRole('img', { name: 'Logo' })).toHaveScreenshot('logo')
})
`

/** One on each of the lines 3 to 7. If a part of the API had become `any`, its mistake would go unreported. */
export const MISTAKES = `import { defineConfig, expect, test } from 'proofrun'
test('is mistyped', async ({ page, profile, ai }) => {
  await page.getByRole('button').clik()
  expect(profile.environment).toBe('local')
  await ai.check('A claim', { mode: 'optional' })
  await expect(page).toHaveScreenshot('page', { threshold: 'low' })
  defineConfig({ retries: 'twice' })
})
`

const CONFIG = `import { defineConfig } from 'proofrun'
import { html, junit } from 'proofrun/reporters'

export default defineConfig({
  defaultEnv: 'local',
  reporters: [junit(), html()],
  ai: {
    judge: ({ criteria, evidence }) => ({
      criteria: criteria.map(({ id }) => ({
        id,
        verdict: 'pass',
        reason: 'The heading says so.',
        quotes: [{ evidence: evidence[0].id, text: 'Cart' }],
      })),
    }),
  },
})
`

const PIN = {
  test: 'adds an item',
  claim: 'The cart holds only a fern',
  pin: [{ find: { role: 'listitem' }, are: [{ text: 'Fern' }] }],
}

export const JEST_CONFIGS = {
  commonjs: "const { withProofrun } = require('proofrun/jest')\nmodule.exports = withProofrun({})",
  module: "import { withProofrun } from 'proofrun/jest'\nexport default withProofrun({})",
}

/** All that is the same in a CommonJS and an ESM project. */
export function userFiles(baseURL: string): Files {
  return {
    'cart.e2e.ts': TEST_FILE,
    '__pins__/cart.e2e.ts.json': JSON.stringify({ schemaVersion: 1, pins: [PIN] }),
    'profiles.yaml': `profiles:\n  - { id: shop, env: local, baseURL: '${baseURL}' }`,
    'proofrun.config.ts': CONFIG,
    'vitest.config.ts':
      "import { proofrun } from 'proofrun/vitest'\nexport default { plugins: [proofrun()] }",
  }
}
