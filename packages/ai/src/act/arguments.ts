import { type Locator, type Page, readOptions, type Secrets, type Target, targetOf } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import { actOptionsSchema, requireFreeNames } from '../arguments.ts'
import { fillIn, type Values } from '../pins/pattern.ts'
import { secretsIn } from './placeholders.ts'

/** What one call asks for. Its texts hold no secret. */
export interface Wish {
  /** As written. Pins are kept under it. */
  instruction: string
  /** Those that the instruction names. */
  values: Values
  /** The values that a planner may see. It knows a password by its `{name}` alone. */
  shown: Values
  /** The only ones that may be typed. */
  secrets: string[]
  page: Page
  /** `within`, or else the page. */
  root: Page | Locator
  target: Target
  maxSteps: number | undefined
  timeout: number | undefined
}

const PASSWORD_NAME = /pass(?:word|phrase|code)|passwd|pwd|^pass$/i

export function readWish(written: unknown, options: unknown, ownPage: Page, secrets: Secrets): Wish {
  if (typeof written !== 'string' || !written.trim())
    throw usageError("ai.act takes an instruction, as in: ai.act('Add the fern to the cart')")
  const { values: given = {}, within, maxSteps, timeout } = readOptions('ai.act', actOptionsSchema, options)
  requireFreeNames(given)
  const root = (within ?? ownPage) as Page | Locator
  const target = targetOf(root)!

  const masked = (text: string): string =>
    secrets.mask(text).replace(/\[secret:([\w.-]+)\]/g, '{{secret:$1}}')
  const instruction = masked(written)
  const values = new Map<string, string>()
  for (const [name, value] of Object.entries(given)) {
    // A value may have come from the app, which must not be able to ask for a secret.
    if (/\{\{secret:|\[secret:/.test(String(value)))
      throw usageError(`The value "${name}" names a secret. Put {{secret:name}} in the instruction itself.`)
    if (instruction.includes(`{${name}}`)) values.set(name, masked(String(value)))
  }
  const { passwords } = target.tab.session
  for (const [name, value] of values)
    if (PASSWORD_NAME.test(name) && secretsIn(value).length === 0) passwords.add(value)
  const shown = new Map([...values].filter(([, value]) => !passwords.has(value)))

  const named = secretsIn(fillIn(instruction, values))
  for (const name of named) secrets.handle(name)
  const page = target.steps ? (root as Locator).page() : (root as Page)
  return { instruction, values, shown, secrets: named, page, root, target, maxSteps, timeout }
}
