import { z } from 'zod'
import { describeIssue } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import { findOnly, type PinKey } from '../pins/entries.ts'
import type { PinEntry } from '../pins/file.ts'
import { unknownToken, type Values } from '../pins/pattern.ts'
import { type Action, describeAction, parseAction, sends } from './action.ts'

/** An action of a pin, and where it may be replayed. */
export interface PinnedAction extends Action {
  screen?: string
  /** Tells the screen from the one before it, where the path and the target do not. */
  heading?: string
}

export interface PinnedAct {
  /** The pin serves only a call with these values. */
  values?: Record<string, string>
  actions: PinnedAction[]
}

const MOST_ACTIONS = 500

// Strict: a misspelt `screen` that was ignored would let an action run anywhere.
const schema = z.object({
  values: z.record(z.string(), z.string()).optional(),
  actions: z
    .array(
      z.strictObject({
        action: z.string(),
        target: z.unknown().optional(),
        value: z.unknown().optional(),
        screen: z.string().optional(),
        heading: z.string().optional(),
      }),
    )
    .max(MOST_ACTIONS),
})

/** Gives the pin, or a sentence that says what is wrong with it. */
export function parseAct(json: unknown): PinnedAct | string {
  const parsed = schema.safeParse(json, { reportInput: true })
  if (!parsed.success) return `In it, ${describeIssue(schema, parsed.error.issues[0]!)}`
  const actions: PinnedAction[] = []
  for (const [index, { screen, heading, ...rest }] of parsed.data.actions.entries()) {
    const action = parseAction(rest)
    if (typeof action === 'string') return `In action ${index + 1}, ${action}`
    if (!sends(action)) return `Action ${index + 1} is ${action.action}, which a pin cannot hold.`
    actions.push({ ...action, screen, heading })
  }
  return { values: parsed.data.values, actions }
}

export function describeAct({ actions, values = {} }: PinnedAct): string[] {
  return [
    ...Object.entries(values).map(([name, value]) => `Only while {${name}} is ${JSON.stringify(value)}.`),
    ...actions.map((each) => {
      const sentence = `${each.screen ? `On ${each.screen}, ` : ''}${describeAction(each)}.`
      return sentence.replace(/^./, (first) => first.toUpperCase())
    }),
    ...(actions.length === 0 ? ['Nothing needs doing.'] : []),
  ]
}

export function findAct(
  entries: readonly PinEntry[],
  key: PinKey,
  file: string,
  values: Values,
): PinnedAct | undefined {
  const entry = findOnly(entries, key, file)
  if (!entry) return undefined
  const subject = `The pin of ${JSON.stringify(key.claim)} in ${file}`
  const act = parseAct(entry.pin)
  if (typeof act === 'string') throw usageError(`${subject} is not valid. ${act}`)
  const token = unknownToken(
    act.actions.map(({ target }) => target),
    key.claim,
    values,
  )
  if (token) throw usageError(`${subject} uses ${token}, which is not a value that the instruction names.`)
  return act
}
