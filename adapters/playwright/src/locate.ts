import type { LocatorStep, LocatorSteps } from '@proofrun/core'
import type { FrameLocator, Locator, Page } from 'playwright-core'
import { loadPlaywright } from './load.ts'

let testIdInForce = 'data-testid'

export type Locate = (steps: LocatorSteps) => Locator

/** Builds Playwright's locator from Proofrun's steps. */
export function locatorsOf(page: Page, testIdAttribute = 'data-testid'): Locate {
  const locate: Locate = (steps) => steps.reduce(follow, page) as Locator

  function follow(from: Page | Locator | FrameLocator, step: LocatorStep): Page | Locator | FrameLocator {
    const matched = from as Locator
    switch (step.kind) {
      case 'selector':
        return from.locator(step.selector)
      case 'getByRole':
        return from.getByRole(step.role as 'button', step.options)
      case 'getByTestId':
        // The attribute is one setting for the whole process, read as each locator is built.
        if (testIdInForce !== testIdAttribute)
          loadPlaywright().selectors.setTestIdAttribute((testIdInForce = testIdAttribute))
        return from.getByTestId(step.text)
      case 'filter': {
        const { has, hasNot, ...rest } = step.filter
        return matched.filter({ ...rest, has: has && locate(has), hasNot: hasNot && locate(hasNot) })
      }
      case 'and':
      case 'or':
      case 'locator':
        return matched[step.kind](locate(step.steps))
      case 'nth':
        return matched.nth(step.index)
      case 'contentFrame':
        return matched.contentFrame()
      default:
        return from[step.kind](step.text, step.options)
    }
  }
  return locate
}
