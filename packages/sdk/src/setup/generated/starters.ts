import path from 'node:path'
import type { Layout } from '../layout.ts'
import { devServerOf } from './dev-server.ts'
import type { Generated } from './stamp.ts'

export const FIRST_TEST = 'e2e/example.e2e'

function isCommonJs({ packageJson }: Layout, file: string): boolean {
  const extension = path.extname(file)
  return extension === '.cjs' || (extension === '.js' && packageJson.type !== 'module')
}

const importLine = (names: string, commonJs: boolean): string =>
  commonJs ? `const { ${names} } = require('proofrun')` : `import { ${names} } from 'proofrun'`

export function starterConfig(layout: Layout, file: string): Generated {
  const commonJs = isCommonJs(layout, file)
  const { command, url } = devServerOf(layout)
  const text = `${importLine('defineConfig', commonJs)}

// Every key is described in node_modules/proofrun/docs/config.md.
${commonJs ? 'module.exports =' : 'export default'} defineConfig({
  // Where page.goto('/') goes:
  // baseURL: '${url}',
  //
  // How to start your app for a run. It is stopped afterwards:
  // webServer: { command: '${command}', url: '${url}', reuseExistingServer: !process.env.CI },
})
`
  return { file, text }
}

export function firstTest(layout: Layout, file: string): Generated {
  const text = `${importLine('expect, test', isCommonJs(layout, file))}

test('a click shows the greeting', async ({ page }) => {
  // This page stands in for your app. To test the real one, set baseURL and webServer in the
  // Proofrun config, and replace this call with: await page.goto('/')
  await page.setContent(\`
    <button onclick="document.querySelector('h1').textContent = 'Hello'">Greet</button>
    <h1>Waiting</h1>
  \`)

  await page.getByRole('button', { name: 'Greet' }).click()

  await expect(page.getByRole('heading')).toHaveText('Hello')
})
`
  return { file, text }
}
