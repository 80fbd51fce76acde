import { test as base } from '@playwright/test'

/** Two spec files share it. With one worker, Playwright Test runs them in one process, in order. */
export const test = base.extend<object, { files: string[] }>({
  files: [({ browserName: _ }, use) => use([]), { scope: 'worker' }],
})
