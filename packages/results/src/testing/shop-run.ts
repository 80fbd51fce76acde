import { type Evaluation, outcomeOf, saveArtifact, type Step } from '../index.ts'
import { type AttemptPart, type AttemptPlan, PASSED, type RunPlan, SKIPPED, testPlan } from './logs.ts'

const CART = 'tests/cart.e2e.ts'
export const ARIA = `- banner:
  - link "Shop"
- main:
  - heading "Review your order" [level=1]
  - table:
    - row "Teapot 1 $24.00"
    - row "Green tea 2 $18.00"
  - paragraph: "Total: $24.00"
  - button "Pay"
`
const CODE_FRAME = `  11 |     await page.getByRole('button', { name: 'Check out' }).click()
  12 |   })
> 13 |   await expect(page.getByTestId('total')).toHaveText('$42.00')
     |                                           ^
  14 | })`

function step(index: number, kind: Step['kind'], title: string, more: Partial<Step> = {}): AttemptPart[] {
  const { parent, status, variables } = more
  return [
    { type: 'step.started', step: { index, kind, title, parent } },
    { type: 'step.ended', index, status: status === 'failed' ? 'failed' : 'passed', variables },
  ]
}

/**
 * A run with every kind of evidence. By number: 0 fails an assertion, 1 a screenshot, 2 passes an AI check from
 * a pin, 3 fails one before a model, 4 is flaky, 5 passes and 6 is skipped. Each image holds its own name.
 */
export function shopRun(dir: string, image: (name: string) => string | Uint8Array = (name) => name): RunPlan {
  const png = (name: string): string => saveArtifact(dir, image(name), 'png')
  const json = (records: unknown[]): string => saveArtifact(dir, JSON.stringify(records), 'json')
  const aria = saveArtifact(dir, ARIA, 'txt')
  const [opened, closed] = step(1, 'step', 'Check out')

  const wrongTotal: AttemptPlan = {
    outcome: outcomeOf({
      class: 'check_failed',
      message: `expect(getByTestId('total')).toHaveText() failed after 5.0 s\n\nExpected: "$42.00"\nReceived: "$24.00"`,
      location: { file: CART, line: 13, column: 43 },
      details: { codeFrame: CODE_FRAME },
    }),
    events: [
      { type: 'attempt.browser', browser: { name: 'chromium', version: '141.0', driver: 'playwright' } },
      ...step(0, 'action', "page.goto('/cart')"),
      opened!,
      ...step(2, 'action', "getByLabel('Coupon').fill()", { parent: 1, variables: { value: 'TEA10' } }),
      ...step(3, 'action', "getByRole('button', { name: 'Check out' }).click()", { parent: 1 }),
      closed!,
      ...step(4, 'assertion', "expect(getByTestId('total')).toHaveText()", { status: 'failed' }),
      {
        type: 'attempt.recorded',
        records: {
          evidence: [
            { kind: 'attachment', name: 'order.csv', path: saveArtifact(dir, 'id,total', 'csv') },
            { kind: 'screenshot', path: png('page') },
            { kind: 'aria', path: aria },
            { kind: 'output', path: saveArtifact(dir, 'seeded order 1042\n', 'txt') },
          ],
          hostChecks: [{ id: 'no-error-page', status: 'not_run' }],
        },
      },
    ],
    diagnostics: {
      console: {
        state: 'complete',
        count: 2,
        path: json([
          { step: 0, atMs: 80, level: 'log', text: 'cart loaded' },
          { step: 3, atMs: 290, level: 'pageerror', text: 'TypeError: price is undefined' },
        ]),
      },
      network: {
        state: 'complete',
        count: 2,
        path: json([
          {
            step: 0,
            atMs: 74,
            method: 'GET',
            url: 'http://shop.test/cart',
            resourceType: 'document',
            status: 200,
          },
          {
            step: 3,
            atMs: 270,
            method: 'POST',
            url: 'http://shop.test/prices',
            resourceType: 'fetch',
            status: 500,
          },
        ]),
      },
    },
  }

  const banner = { name: 'banner', baseline: 'tests/__baselines__/banner.png', diffPixels: 1204 }
  const compared = { ...banner, expected: png('expected'), actual: png('actual'), diff: png('diff') }
  const wrongBanner: AttemptPlan = {
    outcome: outcomeOf({ class: 'check_failed', message: 'Screenshot "banner" differs from its baseline.' }),
    events: [{ type: 'attempt.recorded', records: { screenshots: [{ ...compared, status: 'different' }] } }],
  }

  const judged = (
    verdict: 'pass' | 'fail',
    requirement: string,
    reason: string,
    quotes: string[],
  ): AttemptPlan => {
    const byModel = {
      source: 'judge',
      model: 'judge-1',
      calls: 1,
      inputTokens: 812,
      outputTokens: 96,
    } as const
    const evaluation: Evaluation = {
      checkId: 'order',
      mode: 'required',
      verdict,
      criteria: [
        { id: 'c1', requirement, verdict, reason, quotes: quotes.map((text) => ({ evidence: 'e1', text })) },
      ],
      evidence: [{ id: 'e1', kind: 'aria', path: aria }],
      durationMs: 1400,
      ...(verdict === 'fail' ? byModel : { source: 'pin', calls: 0, inputTokens: 0, outputTokens: 0 }),
    }
    return {
      outcome:
        verdict === 'pass'
          ? PASSED
          : outcomeOf({ class: 'evaluation_failed', message: `AI check failed: ${requirement}` }),
      events: [{ type: 'attempt.recorded', records: { evaluations: [evaluation] } }],
    }
  }
  const listed = judged('pass', 'The order lists a teapot', 'The pin holds.', ['Teapot 1 $24.00'])
  const summed = judged('fail', 'The total is the sum of the items', 'They add up to $42.00.', [
    'Green tea 2 $18.00',
    'Total: $24.00',
  ])

  return {
    files: [
      {
        file: CART,
        tests: [
          { name: 'shows the total', attempts: [wrongTotal] },
          { name: 'looks the same', attempts: [wrongBanner] },
          { name: 'lists the items', attempts: [listed] },
          { name: 'adds up', attempts: [summed] },
        ],
      },
      {
        file: 'tests/search.e2e.ts',
        tests: [
          { name: 'finds tea', attempts: [wrongTotal, { outcome: PASSED }] },
          testPlan('finds nothing', PASSED),
          testPlan('suggests', SKIPPED),
        ],
      },
    ],
  }
}
