import { EVALUATE } from './evaluate.ts'
import { EXACTLY } from './exactly.ts'
import { FIXTURES } from './fixtures.ts'
import { MATCHERS } from './matchers.ts'
import { PAGE_OBJECTS } from './page-objects.ts'
import { REFERENCE } from './reference.ts'

/** A user's files, as text: they import the built package, which only a harness project can resolve. */
export const SOURCES = {
  'exactly.ts': EXACTLY,
  'page-objects.ts': PAGE_OBJECTS,
  'evaluate.ts': EVALUATE,
  'fixtures.ts': FIXTURES,
  'matchers.ts': MATCHERS,
  'reference.ts': REFERENCE,
}
