import { show, showArguments } from '../show.ts'
import type { RoleOptions } from './types/locator.ts'
import type { TextMatch } from './types/options.ts'

export interface Filter {
  has?: LocatorSteps
  hasNot?: LocatorSteps
  hasText?: TextMatch
  hasNotText?: TextMatch
  visible?: boolean
}

export type TextQuery = 'getByText' | 'getByLabel' | 'getByPlaceholder' | 'getByAltText' | 'getByTitle'

export type LocatorStep =
  | { kind: 'selector'; selector: string }
  | { kind: 'getByRole'; role: string; options?: RoleOptions }
  | { kind: TextQuery; text: TextMatch; options?: { exact?: boolean } }
  | { kind: 'getByTestId'; text: TextMatch }
  | { kind: 'filter'; filter: Filter }
  /** `locator` looks for the other steps inside what has matched so far. */
  | { kind: 'and' | 'or' | 'locator'; steps: LocatorSteps }
  /** Negative counts from the end. */
  | { kind: 'nth'; index: number }
  | { kind: 'contentFrame' }

/** A locator as data. Each step starts from what the one before it matched, the first from the page. */
export type LocatorSteps = readonly LocatorStep[]

export const bySelector = (selector: string): LocatorSteps => [{ kind: 'selector', selector }]

/** The code that would build these steps. */
export function describeSteps(steps: LocatorSteps): string {
  return steps.map(describeStep).join('.')
}

function describeStep(step: LocatorStep): string {
  switch (step.kind) {
    case 'selector':
      return `locator(${show(step.selector)})`
    case 'getByRole':
      return `getByRole(${showArguments([step.role, step.options])})`
    case 'filter': {
      const entries = Object.entries(step.filter).filter(([, value]) => value !== undefined)
      const parts = entries.map(
        ([key, value]) => `${key}: ${Array.isArray(value) ? describeSteps(value) : show(value)}`,
      )
      return `filter({ ${parts.join(', ')} })`
    }
    case 'and':
    case 'or':
    case 'locator':
      return `${step.kind}(${describeSteps(step.steps)})`
    case 'nth':
      return step.index === 0 ? 'first()' : step.index === -1 ? 'last()' : `nth(${step.index})`
    case 'contentFrame':
      return 'contentFrame()'
    default:
      return `${step.kind}(${showArguments([step.text, 'options' in step ? step.options : undefined])})`
  }
}

/** The steps up to and including the last frame that they enter. */
export function frameOf(steps: LocatorSteps): LocatorSteps {
  return steps.slice(0, steps.findLastIndex((step) => step.kind === 'contentFrame') + 1)
}
