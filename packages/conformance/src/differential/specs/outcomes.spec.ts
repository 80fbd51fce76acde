import { expect, test as base } from '@playwright/test'
import { BRIEFLY } from './support.ts'

// A test that must fail says "on purpose" in its error, so that an accident cannot stand in for it.
const test = base.extend<{ broken: void; leaky: void }>({
  broken: ({ baseURL: _baseURL }) => {
    throw new Error('on purpose')
  },
  leaky: async ({ baseURL: _baseURL }, use) => {
    await use()
    throw new Error('on purpose')
  },
})

test('fails: a matcher that never holds', async ({ page }) => {
  await expect(page.locator('p'), 'on purpose').toBeVisible(BRIEFLY)
})

test('fails: an action on a missing element', async ({ page }) => {
  await page.getByText('on purpose').click(BRIEFLY)
})

test('fails: a soft assertion, after which the test goes on', () => {
  expect.soft(1).toBe(2)
  expect.soft(1, 'on purpose').toBe(3)
})

test('fails: a soft matcher on a locator', async ({ page }) => {
  await expect.soft(page.locator('p'), 'on purpose').toBeVisible(BRIEFLY)
  expect(1).toBe(1)
})

test('fails: a fixture that cannot be set up', ({ broken }) => {
  expect(broken).toBeUndefined()
})

test('fails: a fixture that cannot be torn down', ({ leaky }) => {
  expect(leaky).toBeUndefined()
})

test.describe('with a broken hook', () => {
  test.afterEach(() => {
    throw new Error('on purpose')
  })

  test('fails: an afterEach hook that throws', () => {
    expect(1).toBe(1)
  })
})

test.describe.serial('a serial group', () => {
  test('fails: the first of a serial group', () => {
    throw new Error('on purpose')
  })

  test('skipped: the rest of a serial group', () => {
    expect(1).toBe(1)
  })
})

test.describe('with a retry', () => {
  test.describe.configure({ retries: 1 })

  test('flaky: a test that passes the second time', () => {
    expect(test.info().retry).toBe(1)
  })
})

test.fixme('skipped: a test marked fixme', () => {
  expect(1).toBe(2)
})

test('skipped: a test that skips itself', () => {
  test.skip(true, 'not today')
  expect(1).toBe(2)
})

test('a skip whose condition is false does nothing', () => {
  test.skip(false, 'not today')
  expect(1).toBe(1)
})

test('a test marked to fail passes by failing', () => {
  test.fail()
  expect(1).toBe(2)
})
