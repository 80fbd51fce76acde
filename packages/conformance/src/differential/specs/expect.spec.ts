import { expect as baseExpect, type Locator, test } from '@playwright/test'
import { BRIEFLY, MISMATCH } from './support.ts'

const expect = baseExpect.extend({
  toBeEven: (value: number) => ({ pass: value % 2 === 0, message: () => `${value} has the wrong parity` }),
  async toSay(locator: Locator, text: string) {
    return { pass: (await locator.textContent()) === text, message: () => `not ${text}` }
  },
})

test('toEqual ignores undefined and toStrictEqual does not', () => {
  expect({ a: 1, b: undefined }).toEqual({ a: 1 })
  expect({ a: 1, b: undefined }).not.toStrictEqual({ a: 1 })
})

test('asymmetric matchers', () => {
  expect({ id: 4, tags: ['a', 'b'], price: 0.1 + 0.2 }).toEqual({
    id: expect.any(Number),
    tags: expect.arrayContaining(['b']),
    price: expect.closeTo(0.3),
  })
})

test('resolves and rejects want their own outcome', async () => {
  await expect(Promise.resolve(1)).resolves.toBe(1)
  await expect(expect(Promise.resolve(1)).rejects.toThrow()).rejects.toThrow(/resolved/)
})

test('a message leads the failure', () => {
  expect(() => expect(1, 'pots in stock').toBe(2)).toThrow(/pots in stock/)
})

test('poll calls until the value matches', async () => {
  let calls = 0
  await expect.poll(() => ++calls, { intervals: [1] }).toBe(3)
  expect(calls).toBe(3)
})

test('poll can be negated', async () => {
  let calls = 0
  await expect.poll(() => ++calls).not.toBe(1)
  expect(calls).toBe(2)
})

test('poll gives up with the last value', async () => {
  await expect(expect.poll(() => 'seedling', BRIEFLY).toBe('tree')).rejects.toThrow(/seedling/)
})

test('toPass repeats a block', async () => {
  let calls = 0
  await expect(() => expect(++calls).toBe(3)).toPass({ intervals: [1] })
  expect(calls).toBe(3)
})

test('toPass gives up with the last error', async () => {
  await expect(expect(() => Promise.reject(new Error('wilted'))).toPass(BRIEFLY)).rejects.toThrow(/wilted/)
})

test('a custom matcher passes, fails and is negated', () => {
  expect(2).toBeEven()
  expect(3).not.toBeEven()
  expect(() => expect(3).toBeEven()).toThrow('3 has the wrong parity')
})

test('a custom matcher can wait on a locator', async ({ page }) => {
  await page.setContent(`<p>a</p>`)
  await expect(page.locator('p')).toSay('a')
  await expect(expect(page.locator('p')).toSay('b')).rejects.toThrow(/not b/)
})

test('poll takes a custom matcher', async () => {
  let calls = 0
  await expect.poll(() => ++calls).toBeEven()
  expect(calls).toBe(2)
})

test('configure sets the timeout', async ({ page }) => {
  const hasty = expect.configure(BRIEFLY)
  const start = Date.now()
  await expect(hasty(page.locator('p')).toBeVisible()).rejects.toThrow(MISMATCH)
  expect(Date.now() - start).toBeLessThan(15_000)
})

test('a soft assertion that holds changes nothing', () => {
  expect.soft(1).toBe(1)
})

test('a step gives its value and passes its error on', async () => {
  expect(await test.step('count', () => 3)).toBe(3)
  await expect(test.step('water', () => Promise.reject(new Error('wilted')))).rejects.toThrow(/wilted/)
})
