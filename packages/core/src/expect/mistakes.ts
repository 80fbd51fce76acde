// Calls that would pass whatever the app does, or fail as if the app were wrong. Many tests are not type-checked.
import { types } from 'node:util'
import { ProofrunError, usageError } from '@proofrun/results'
import { targetOf } from '../browser/target.ts'
import { isOptions, requireOptions, showGiven } from '../options.ts'
import type { LocatorMatchers, PageMatchers } from './types.ts'

type Signature = [argumentsBeforeOptions: number, ownOptions?: string]

const SIGNATURES: Record<keyof (LocatorMatchers & PageMatchers), Signature> = {
  toBeAttached: [0, 'attached'],
  toBeVisible: [0, 'visible'],
  toBeHidden: [0],
  toBeEnabled: [0, 'enabled'],
  toBeDisabled: [0],
  toBeEditable: [0, 'editable'],
  toBeChecked: [0, 'checked indeterminate'],
  toBeFocused: [0],
  toBeEmpty: [0],
  toBeInViewport: [0, 'ratio'],
  toHaveCount: [1],
  toHaveText: [1, 'ignoreCase useInnerText'],
  toContainText: [1, 'ignoreCase useInnerText'],
  toHaveValue: [1],
  toHaveValues: [1],
  toHaveAttribute: [2, 'ignoreCase'],
  toHaveId: [1],
  toHaveClass: [1],
  toContainClass: [1],
  toHaveCSS: [2, 'pseudo'],
  toHaveJSProperty: [2],
  toHaveRole: [1],
  toHaveAccessibleName: [1, 'ignoreCase'],
  toHaveAccessibleDescription: [1, 'ignoreCase'],
  toHaveAccessibleErrorMessage: [1, 'ignoreCase'],
  toMatchAriaSnapshot: [1],
  toHaveTitle: [1, 'ignoreCase'],
  toHaveURL: [1, 'ignoreCase'],
}

/** Gives the options of a matcher of pages or locators, once its arguments are seen to be in their places. */
export function optionsOfMatcher(name: string, args: unknown[]): { timeout?: number } | undefined {
  const [count, own = ''] = SIGNATURES[name as keyof typeof SIGNATURES]
  const options = args[name === 'toHaveAttribute' && isOptions(args[1]) ? 1 : count]
  if (count === 2 && (typeof args[0] !== 'string' || args[0] === ''))
    throw usageError(`${name} takes a name first, but got ${showGiven(args[0])}.`)
  if (count === 0 && typeof options === 'boolean')
    throw usageError(`${name} takes no true or false. Write .${name}() or .not.${name}().`)
  requireOptions(name, options, `${own} timeout signal`)
  requireAwaited(name, args)
  return options as { timeout?: number } | undefined
}

function requireAwaited(name: string, args: unknown[]): void {
  if (!args.some((arg) => types.isPromise(arg))) return
  throw new ProofrunError(
    'not_awaited',
    `${name} was given a promise, and not its result. Put \`await\` inside: ${name}(await …).`,
  )
}

const NO_ARGUMENT = /^toBe(?:Defined|Falsy|NaN|Null|Truthy|Undefined)$/
/** These say something of a function itself. */
const ABOUT_FUNCTIONS = /^to(?:Throw|BeDefined|BeUndefined|BeNull|BeInstanceOf|HaveProperty)/

/** Whether a function could equal it, or whether it asks if there is one. */
const mayStandForFunction = (expected: unknown): boolean =>
  expected === undefined ||
  expected === null ||
  typeof expected === 'function' ||
  'asymmetricMatch' in Object(expected)

/** For the built-in matchers of values. */
export function requireValue(subject: unknown, name: string, args: unknown[]): void {
  const target = targetOf(subject)
  if (target?.steps && !target.wasFound && !(name === 'toBe' && targetOf(args[0]))) {
    throw usageError(
      `${name} says nothing about the page, because a locator is the same object whatever it matches.\nUse a matcher of locators, such as await expect(locator).toBeVisible(), toHaveCount() or toHaveText().`,
    )
  }
  if (NO_ARGUMENT.test(name) && args[0] !== undefined)
    throw usageError(`${name} takes no argument. To compare, use toBe(). A message goes second in expect().`)
  if (!NO_ARGUMENT.test(name) && !name.startsWith('toThrow') && args.length === 0)
    throw usageError(`${name} needs the expected value.`)
  requireAwaited(name, args)
  if (typeof subject !== 'function') return
  if (name.startsWith('toThrow') && types.isAsyncFunction(subject))
    throw usageError(
      `An async function never throws: it rejects. Write await expect(fn()).rejects.${name}().`,
    )
  if (ABOUT_FUNCTIONS.test(name) || (args.length > 0 && mayStandForFunction(args[0]))) return
  throw usageError(
    `expect() was given a function, so ${name} says nothing about its result. Call it: expect(${subject.name || 'fn'}()), with \`await\` if it is async.`,
  )
}
