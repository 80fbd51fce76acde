import { createHash } from 'node:crypto'
import type { NamedTest } from '../baseline-path.ts'

const TITLE_LIMIT = 100

/** Playwright keeps letters, digits, hyphens and all that is not ASCII. */
export const asFileName = (text: string): string => text.replace(/[^a-zA-Z0-9\u0080-\uffff-]+/g, '-')

/** It replaces the middle of a long title with five digits of its hash. */
function shortened(title: string): string {
  if (title.length <= TITLE_LIMIT) return title
  const hash = createHash('sha1').update(title).digest('hex').slice(0, 5)
  return `${title.slice(0, 46)}-${hash}-${title.slice(-47)}`
}

/**
 * What Playwright may have called a screenshot, before the project and platform. A result does not say
 * whether a number was a name, or whether a name was given as path segments.
 */
export function playwrightNames(test: Pick<NamedTest, 'describePath' | 'name'>, name: string): string[] {
  const unnamed = asFileName(shortened([...test.describePath, test.name, name].join(' ')))
  return [...new Set([...(/^\d+$/.test(name) ? [unnamed] : []), asFileName(name), name])]
}

/** What stays of a test file's name when `cart.spec.ts` becomes `cart.e2e.ts`. */
export const stemOf = (fileName: string): string => fileName.replace(/(?:\.(?:spec|test|e2e))*\.\w+$/, '')
