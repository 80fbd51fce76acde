import { testsOf } from '@proofrun/results'
import { expect, test } from 'vitest'
import { acting, threeActs } from '../../../packages/results/src/testing/acts.ts'
import { oneFile, resultOf } from '../../../packages/results/src/testing/logs.ts'
import { testText } from './test.ts'

function textOf(extra: string): string {
  const [shown] = testsOf(resultOf(oneFile({ name: 'pays', attempts: [acting(threeActs(extra))] })))
  return testText(shown!, [], { name: 'run-1', index: 0, color: false, changed: [] })
}

test('inspect shows each action and its source, the pin before and after, and the knowledge', () => {
  expect(textOf('').split('\n\n')[1]).toBe(`AI steps
  ✓ Add the teapot: replayed from a pin, with no model
    ✓ click the button "Add to cart" (replayed)
  ✓ Check out with the coupon {code}: healed by planner-1 (3 calls, 3150 tokens, 2.7 s)
    ✓ fill the textbox "Coupon" with "{code}" (replayed)
    ✗ click the button (refused and not sent)
      It matches 3 elements.
    ✓ click the button "Go to payment" (healed)
    ✓ done (healed)
    The replay stopped:
      The page has no button "Check out".
    Before:
      Fill "Coupon".
      Click "Check out".
    After:
      Fill "Coupon".
      Click "Go to payment".
    Pinned in:
      tests/__pins__/cart.e2e.ts.json
    Knowledge:
      policy-cards (policy, served): Pay only with the test card
      fact-1f3a (fact, served, on trial): The button "Go to payment" leads to /checkout
      procedure-77c0 (procedure, not served: over the token budget): Check out as a guest
  ✓ Pay: planned by planner-1 (4 calls, 4200 tokens, 3.6 s)
    ✓ click the link "Help" (planned, a dead end)
    ✓ back (planned)
    ✓ click the button "Pay" (planned)
    ✓ done (planned)
    Not pinned:
      No later assertion confirmed it.`)
})

test("a page's control characters do not reach the terminal", () => {
  expect(textOf('\x1b[2J\r\x07')).not.toMatch(/[^\P{Cc}\n]/u)
})
