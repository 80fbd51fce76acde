import { describeMismatches, evaluatePin } from './evaluate.ts'
import { descendantsOf, rootOf } from './nodes.ts'
import { unknownToken, type Values } from './pattern.ts'
import type { Pin, Pinned, Trees } from './types.ts'

export interface Proposal {
  pin: Pin
  /** With its `{names}` unfilled. */
  claim: string
  values: Values
  trees: Trees
}

export function gatePin({ pin, claim, values, trees }: Proposal): { pinned: Pinned } | { refusal: string } {
  const token = unknownToken(pin, claim, values)
  if (token) return { refusal: `The pin uses ${token}, and the check's \`values\` have none of that name.` }
  const { mismatches } = evaluatePin(pin, trees.scope, values)
  if (mismatches.length > 0) return { refusal: `The pin is false on this page.\n${describeMismatches(mismatches)}` }
  if (!trees.scoped && evaluatePin(pin, [], values).mismatches.length === 0)
    return { refusal: 'The pin also holds on an empty page. Add a clause for something that is there.' }
  const alerts = descendantsOf(rootOf(trees.page))
    .filter(({ role, text }) => text && ['alert', 'alertdialog', 'dialog'].includes(role))
    .map(({ text }) => text)
  return { pinned: { pin, alerts } }
}
