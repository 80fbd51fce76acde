import { formatTree } from '@proofrun/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { node } from '../testing/trees.ts'
import { verdictOf } from '../verdict.ts'
import { type Grounds, verifyAnswer } from './verify.ts'

const tree = [node('list', [node('listitem', 'Boston\u00a0fern'), node('listitem', 'Pot: 6" wide')])]

function grounds(claim = 'A fern is listed', state: 'complete' | 'cut' | 'missing' = 'complete'): Grounds {
  return {
    criteria: [{ id: 'c1', claim, requirement: claim }],
    evidence: [
      { id: 'e1', kind: 'aria', text: formatTree(tree), state },
      { id: 'e2', kind: 'screenshot', image: new Uint8Array(), state: 'complete' },
    ],
    trees: { scope: tree, page: tree },
    values: new Map(),
  }
}

const PASS = {
  id: 'c1',
  reason: 'It is.',
  quotes: [{ evidence: 'e1', text: 'Boston fern' }],
  verdict: 'pass',
}
const answer = (change: object = {}): unknown => ({ criteria: [{ ...PASS, ...change }] })
const quoting = (text: string, evidence = 'e1'): unknown => answer({ quotes: [{ evidence, text }] })
const verdictOn = (given: unknown, on = grounds()): unknown => verdictOf(verifyAnswer(given, on))

test.for(['Boston fern', '- listitem:  Boston\u200b fern', 'Pot: 6" wide', String.raw`"Pot: 6\" wide"`])(
  'the quote %j is found',
  (text) => expect(verdictOn(quoting(text))).toEqual({ verdict: 'pass', grounded: true }),
)

test.for<[unknown, string]>([
  [{}, '"criteria" is missing'],
  [false, 'the top level is not valid'],
  ['false', 'the top level is not valid'],
  [undefined, 'the top level is missing'],
  [{ criteria: [] }, 'leaves out the criterion "c1"'],
  [{ criteria: [PASS, PASS] }, 'repeats the criterion "c1"'],
  [{ criteria: [PASS, { ...PASS, id: 'c2' }] }, '"c2", which was not asked'],
  [answer({ verdict: true }), '"criteria[0].verdict" is not valid'],
  [answer({ quotes: [] }), 'with no quote'],
  [quoting('Staghorn fern'), 'which is not in e1'],
  [quoting(' \u200b'), 'which is not in e1'],
  [quoting('- '), 'which is not in e1'],
  [quoting('Boston fern', 'e3'), 'no such evidence'],
  [answer({ verdict: 'fail', quotes: [{ evidence: 'e1', text: 'Cactus' }] }), 'which is not in e1'],
])('%j is an error', ([given, message]) => {
  const error = { failureClass: 'evaluation_error', message: expect.stringContaining(message) }
  expect(() => verifyAnswer(given, grounds())).toThrow(expect.objectContaining(error))
})

test('no arbitrary JSON passes, and none breaks the verifier', () => {
  const anywhere = fc
    .jsonValue()
    .chain((json) =>
      fc.constantFrom(json, { criteria: json }, { criteria: [json] }, answer({ quotes: json })),
    )
  fc.assert(
    fc.property(anywhere, (given) => {
      expect(() => verifyAnswer(given, grounds())).toThrow("The judge's answer cannot be used")
    }),
    { seed: 20_261_226, numRuns: 300 },
  )
})

test('a pass on an image alone is not grounded, even with words read off it', () => {
  for (const text of ['', 'Boston fern'])
    expect(verdictOn(quoting(text, 'e2'))).toEqual({ verdict: 'pass', grounded: false })
})

test.for<[unknown, string]>([
  [[{ find: { role: 'listitem' }, count: 2 }], 'pass'],
  [[{ find: { role: 'listitem' }, count: 3 }], 'inconclusive'],
  ['[{"find":{"role":"listitem"},"count":3}]', 'inconclusive'],
  ['[{"find":', 'pass'],
  [[{ colour: 'red' }], 'pass'],
  [null, 'pass'],
])('a pass with the pin %j is %s', ([pin, verdict]) => {
  expect(verdictOn(answer({ pin }))).toMatchObject({ verdict })
})

test.for([
  ['A fern is listed', 'cut', 'pass'],
  ['No error is shown', 'complete', 'pass'],
  ['No error is shown', 'cut', 'inconclusive'],
  ['A cactus isn’t listed', 'cut', 'inconclusive'],
  ['Every plant is a fern', 'cut', 'inconclusive'],
  ['A fern is listed', 'missing', 'inconclusive'],
] as const)('"%s" on %s evidence is %s', ([claim, state, verdict]) => {
  expect(verdictOn(answer(), grounds(claim, state))).toMatchObject({ verdict })
})
