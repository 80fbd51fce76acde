import { test as base } from '@playwright/test'

/** Two spec files share it. With one worker, Playwright Test runs them in one process, in order. */
export const test = base.extend<object, { files: string[] }>({
  files: [({ browserName: _browserName }, use) => use([]), { scope: 'worker' }],
})
