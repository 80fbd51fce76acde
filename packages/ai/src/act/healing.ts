import { isDeepStrictEqual } from 'node:util'
import type { PinNode } from '../pins/nodes.ts'
import { fillIn, type Values } from '../pins/pattern.ts'
import { type Action, describeAction } from './action.ts'
import type { PinnedAction } from './pinned.ts'
import { filled, withNames } from './placeholders.ts'
import { isSameThing } from './same-thing.ts'
import { screenOf } from './screen.ts'
import { nodeOf, offScreen, type View } from './view.ts'

/** An action that may be sent, and the pinned one that it stands in for. */
export interface Leave {
  before?: PinnedAction
  /** The click before this one only uncovered the element, so it stood in for nothing. */
  takesOver?: true
}

/**
 * Holds a planner to a stale pin. Each pinned action that is left must be done, in its order and with its value. Only
 * the way to its element may change, so that a planner cannot work its way around a bug.
 */
export class Healing {
  readonly #pending: PinnedAction[]
  readonly #sent: { action: Action; before?: PinnedAction; screen?: string }[]
  readonly #instruction: string
  readonly #values: Values

  constructor(
    replayed: readonly Action[],
    pending: readonly PinnedAction[],
    instruction: string,
    values: Values,
  ) {
    this.#pending = [...pending]
    this.#sent = replayed.map((action) => ({ action }))
    this.#instruction = instruction
    this.#values = values
  }

  /** Why the step cannot end yet. */
  get unfinished(): string | undefined {
    const [next] = this.#pending
    return next && `A heal cannot leave out a pinned action. The next is: ${describeAction(next)}.`
  }

  /** Gives leave, or a sentence that says why not. */
  judge(action: Action, node: PinNode | undefined, view: View): Leave | string {
    const [next, ...later] = this.#pending
    const isIt = (other: Action): boolean =>
      this.#isAlike(action, other) &&
      (other.target ? !!node && nodeOf(other.target, view, this.#values) === node : !node)
    const isOnScreen = !!next && !offScreen(next, view, this.#values)
    if (next && isOnScreen && isIt(next)) return { before: next }

    const repeated = this.#sent.findLast((each) => isIt(each.action))
    const isPinnedTwice =
      isOnScreen && !!repeated?.before && isDeepStrictEqual(repeated.before.target, next.target)
    if (repeated && !isPinnedTwice) return 'That was sent already, and a heal never repeats an action.'
    if (next && isIt(next)) return { before: next }

    const last = this.#sent.at(-1)
    const opened =
      last?.action.action === 'click' && last.screen === screenOf(view.url) ? last.before : undefined
    const isUncovered =
      opened && node && (isIt(opened) || (node.role === 'menuitem' && this.#fits(action, node, opened)))
    if (isUncovered && !isPinnedTwice) return { before: opened, takesOver: true }
    if (!next) return 'Every pinned action has been done, and a heal adds none after them.'
    if (later.some(isIt)) return this.unfinished!

    const isGone = !nodeOf(next.target, view, this.#values)
    if (node && isGone && isOnScreen && this.#isAlike(action, next)) {
      if (this.#fits(action, node, next)) return { before: next }
      return `That element belongs to another item or choice than the pinned action: ${describeAction(next)}.`
    }
    return this.#judgeExtra(action, node, isGone && isOnScreen, next)
  }

  /** Takes note of an action that was sent on this view. */
  advance(action: Action, { before, takesOver }: Leave, view: View): void {
    if (before && !takesOver) this.#pending.shift()
    this.#sent.push({ action, before, screen: screenOf(view.url) })
  }

  #judgeExtra(
    action: Action,
    node: PinNode | undefined,
    isGone: boolean,
    next: PinnedAction,
  ): Leave | string {
    if (action.action === 'fill' || action.action === 'select') {
      const { value = '' } = filled(action, this.#values)
      const told = fillIn(this.#instruction, this.#values)
      const isTold = withNames(told, new Map([['it', value]])) !== told
      const isPinned = [...this.#sent.map((each) => each.action), ...this.#pending].some(
        ({ target }) => target && nodeOf(target, { root: node!.all[0]! }, this.#values) === node,
      )
      if (isTold && !isPinned && action.action !== next.action) return {}
      return `A heal cannot change a value. The pinned action is: ${describeAction(next)}.`
    }
    const uncovers =
      action.action === 'hover' || (action.action === 'click' && /^(?:button|tab)$/.test(node!.role))
    if (isGone && uncovers) return {}
    return `A heal cannot take another way. The pinned action is: ${describeAction(next)}.`
  }

  #fits(action: Action, node: PinNode, old: Action): boolean {
    return (
      !!old.target &&
      this.#isAlike(action, old) &&
      isSameThing(node, old.target, this.#instruction, this.#values)
    )
  }

  #isAlike(one: Action, other: Action): boolean {
    return (
      one.action === other.action && filled(one, this.#values).value === filled(other, this.#values).value
    )
  }
}
