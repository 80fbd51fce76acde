import { expect, test } from 'vitest'
import { parseConfig } from './config-schema.ts'

test.each([
  [{ projects: [] }, '"projects" is not a known key. Use "targets"'],
  [{ webServer: { command: 'npm start', port: 3000 } }, '"webServer.port" is not a known key. Use "url"'],
  [{ webServer: [{ command: 'npm start', port: 3000 }] }, '"webServer.port" is not a known key. Use "url"'],
  [{ reporter: 'html' }, 'The nearest valid one is "reporters".'],
])("Playwright Test's %j is told its place here", (config, says) => {
  expect(() => parseConfig(config, 'config')).toThrow(says)
})
