import type { Locator } from '@proofrun/core'
import { isProofrunError, messageOf, ProofrunError, type Turn } from '@proofrun/results'
import { describeQuery } from '../pins/sentence.ts'
import type { Action } from './action.ts'
import type { Wish } from './arguments.ts'
import type { PinnedAction } from './pinned.ts'
import { filled, secretsIn, textsOf } from './placeholders.ts'
import type { Reached } from './reach.ts'
import type { Scene } from './view.ts'

/** Why an action may not use the secret that it names. */
export function misuseOfSecret(
  given: Action,
  { values, secrets }: Pick<Wish, 'values' | 'secrets'>,
): string | undefined {
  const { action, target, value = '' } = filled(given, values)
  const [name] = secretsIn([value, ...textsOf(target)].join('\n'))
  if (name === undefined) return /\[secret:[\w.-]+\]/.test(value) ? 'A masked secret is no value.' : undefined
  if (!secrets.includes(name)) return `The instruction does not name the secret "${name}".`
  if (action === 'fill' && value === `{{secret:${name}}}`) return undefined
  return 'A secret can only be the whole value of a fill.'
}

/** The address of a `goto`: a path where it is on the `baseURL`, so that a pin serves every environment. */
export function addressOf({ wish, origins }: Scene, value: string): string {
  const { session, driver } = wish.target.tab
  const home = session.options.baseURL ?? driver!.url()
  const url = URL.canParse(value, home) ? new URL(value, home) : undefined
  if (!url || !/^https?:$/.test(url.protocol) || !origins.has(url.href))
    throw origins.refusal('The address to go to is at', url?.href ?? value)
  const isHome = session.options.baseURL !== undefined && url.origin === new URL(home).origin
  return isHome && !url.pathname.startsWith('//') ? url.pathname + url.search + url.hash : url.href
}

/** A key with no target goes wherever the focus is. */
async function requireOwnFocus({ wish }: Scene): Promise<void> {
  const { driver } = wish.target.tab
  if (driver!.widgets) return
  const isInFrame = await driver!.commands.evaluate(() => {
    let focused = document.activeElement
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement
    return !!focused?.matches('iframe, frame, object, embed')
  })
  if (isInFrame)
    throw new ProofrunError('not_actionable', 'The focus is in a frame, so a key needs a target.')
}

function start(scene: Scene, { action, value = '' }: Action, locator: Locator | undefined): Promise<unknown> {
  const { page } = scene.wish
  const [secret] = secretsIn(value)
  switch (action) {
    case 'goto':
      return page.goto(addressOf(scene, value))
    case 'back':
      return page.goBack()
    case 'press':
      return (locator ?? page.keyboard).press(value)
    case 'fill':
      return locator!.fill(secret ? scene.call.attempt.host.secrets.handle(secret) : value)
    case 'select':
      return locator!.selectOption(value)
    default:
      return locator![action as 'click' | 'dblclick' | 'hover' | 'check' | 'uncheck']()
  }
}

/** Sends an action through the ordinary page or locator, once. If that fails, so does the step. */
export async function perform(
  scene: Scene,
  action: PinnedAction,
  reached: Reached,
  turn: Turn,
): Promise<void> {
  const { call, wish, origins } = scene
  const misuse = misuseOfSecret(action, wish)
  if (misuse) throw new ProofrunError('evaluation_error', misuse)
  if (reached.isDisabled && action.action !== 'hover')
    throw new ProofrunError('not_actionable', `It cannot ${turn.sentence}: the element is disabled.`)
  if (action.action === 'press' && !action.target) await requireOwnFocus(scene)
  origins.require()

  const locator = reached.locator?.describe(describeQuery(action.target!, wish.shown))
  const sending = start(scene, filled(action, wish.values), locator)
  if (call.step !== undefined) turn.step = call.attempt.steps.latest
  try {
    await sending
  } catch (error) {
    const isUnsent = isProofrunError(error) && ['not_found', 'ambiguous'].includes(error.failureClass)
    Object.assign(turn, { status: isUnsent ? 'refused' : 'failed', note: messageOf(error) })
    throw error
  }
  turn.status = 'done'
  scene.sent.push(action)
}
