import type { ActionRecord } from '@proofrun/results'
import { z } from 'zod'
import { parseQuery } from '../pins/schema.ts'
import { describeQuery } from '../pins/sentence.ts'
import type { PinQuery } from '../pins/types.ts'
import type { ActionName } from './types.ts'

/** An answer that has been validated. */
export interface Action {
  action: ActionName
  target?: PinQuery
  value?: string
}

interface Form {
  target?: 'needed' | 'optional'
  value?: 'needed' | 'optional'
  /** It does something to the app, so a pin keeps it. */
  sends?: true
  words: (target: string, value: string) => string
}

const onElement = (verb: string): Form => ({ target: 'needed', sends: true, words: (it) => `${verb} ${it}` })
const withValue = (words: Form['words']): Form => ({ target: 'needed', value: 'needed', sends: true, words })

const FORMS: Record<ActionName, Form> = {
  click: onElement('click'),
  dblclick: onElement('double-click'),
  hover: onElement('hover over'),
  check: onElement('check'),
  uncheck: onElement('uncheck'),
  fill: withValue((it, value) => `fill ${it} with ${value}`),
  select: withValue((it, value) => `select ${value} in ${it}`),
  press: { ...withValue((it, key) => `press ${key}${it && ` in ${it}`}`), target: 'optional' },
  goto: { value: 'needed', sends: true, words: (_, path) => `go to ${path}` },
  back: { sends: true, words: () => 'go back' },
  wait: { words: () => 'wait' },
  look_up: { value: 'needed', words: (_, words) => `look up ${words}` },
  done: { words: () => 'done' },
  give_up: { value: 'optional', words: (_, why) => `give up${why && `: ${why}`}` },
}

const VALUE_LIMIT = 100_000
const answerSchema = z.object({
  // A provider that enforces an enum may still not enforce its letter case.
  action: z.string().toLowerCase(),
  target: z.unknown().optional(),
  value: z.union([z.string(), z.number().transform(String)]).nullish(),
})

export const sends = ({ action }: Action): boolean => !!FORMS[action].sends

function queryOf(target: unknown): PinQuery | string {
  if (typeof target !== 'string') return parseQuery(target)
  try {
    return parseQuery(JSON.parse(target))
  } catch {
    return 'it is not the JSON of a query.'
  }
}

/** Gives the action, without the fields that it has no use for, or a clause that says what is wrong. */
export function parseAction(json: unknown): Action | string {
  const parsed = answerSchema.safeParse(json)
  if (!parsed.success) return 'it is not { action, target?, value? } with text for the action and the value.'
  const { action: name, target, value } = parsed.data
  if (!Object.hasOwn(FORMS, name))
    return `its action is ${JSON.stringify(name.slice(0, 50))}, which is none of ${Object.keys(FORMS).join(', ')}.`
  const action: Action = { action: name as ActionName }
  const form = FORMS[action.action]

  if (form.target && target) {
    const query = queryOf(target)
    if (typeof query === 'string') return `its target is not valid: ${query}`
    action.target = query
  } else if (form.target === 'needed') return `${name} needs a target.`

  if (form.value && (value || (value === '' && (name === 'fill' || name === 'select')))) action.value = value
  else if (form.value === 'needed') return `${name} needs a value.`
  return (action.value?.length ?? 0) > VALUE_LIMIT ? `its value has over ${VALUE_LIMIT} characters.` : action
}

/** With no capital and no full stop, and with `{names}` unfilled. */
export function describeAction({ action, target, value }: Action): string {
  const subject = target ? describeQuery(target, new Map()) : ''
  return FORMS[action].words(subject, value === undefined ? '' : JSON.stringify(value))
}

export function recordOf(given: Action): ActionRecord {
  const { action, target, value } = given
  return { action, target: target && { ...target }, value, sentence: describeAction(given) }
}
