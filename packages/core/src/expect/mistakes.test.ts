import { describe, expect, test } from 'vitest'
import { createExpect } from './expect.ts'
import { optionsOfMatcher } from './mistakes.ts'

const ours = createExpect()
const status = () => 500
const failing = (failureClass, says) =>
  expect.objectContaining({ failureClass, message: expect.stringContaining(says) })

describe('a matcher of values', () => {
  test.each([
    ['usage', 'expect(status())', () => ours(status).toBeTruthy()],
    ['usage', 'expect(status())', () => ours(status).not.toBe(500)],
    ['usage', 'expect(status())', () => ours(status).not.toEqual({ code: 500 })],
    ['usage', '.rejects.toThrow()', () => ours(async () => {}).not.toThrow()],
    ['usage', 'needs the expected value', () => ours(1).not.toEqual()],
    ['usage', 'takes no argument', () => ours(1).toBeTruthy('a message')],
    ['usage', 'no option "interval"', () => ours.poll(status, { interval: 5 })],
    ['usage', 'must be a number', () => ours.configure({ timeout: '5s' })],
    ['not_awaited', 'toBe(await …)', () => ours(1).not.toBe(Promise.resolve(1))],
  ])('is %s, and says %s', (failureClass, says, call) => {
    expect(call).toThrow(failing(failureClass, says))
  })

  test('still takes a function that is meant as one', async () => {
    expect(() => {
      ours(status).toBe(status)
      ours(status).toBeDefined()
      ours(status).not.toBe(undefined)
      ours(status).toEqual(ours.any(Function))
      ours(status).not.toThrow()
    }).not.toThrow()
    await expect(
      ours(async () => Promise.reject(new Error('no'))).rejects.toThrow('no'),
    ).resolves.toBeUndefined()
  })
})

describe('a matcher of locators', () => {
  test.each([
    ['toBeChecked', [false], '.not.toBeChecked()'],
    ['toBeChecked', [{ checked: 'false' }], 'must be true or false'],
    ['toBeHidden', [5000], 'got 5000 where an object of options goes'],
    ['toBeVisible', [{ timout: 1 }], 'Its options are { visible, timeout, signal }'],
    ['toBeVisible', [{ timeout: NaN }], 'must be a number'],
    ['toContainText', ['a', 'b'], "got 'b' where"],
    ['toHaveAttribute', [], 'takes a name first'],
    ['toHaveAttribute', ['id', { value: 'a' }], 'no option "value"'],
  ])('refuses %s with %j', (name, args, says) => {
    expect(() => optionsOfMatcher(name, args)).toThrow(failing('usage', says))
  })

  test.each([
    ['toBeVisible', [], undefined],
    ['toHaveAttribute', ['id', { timeout: 1 }], 1],
    ['toHaveAttribute', ['id', /a/, { timeout: 1 }], 1],
    ['toHaveJSProperty', ['settings', { timeout: 1 }], undefined],
  ])('finds the timeout of %s with %j', (name, args, timeout) => {
    expect(optionsOfMatcher(name, args)?.timeout).toBe(timeout)
  })
})
