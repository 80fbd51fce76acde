import {
  type ActUse,
  describeActor,
  describeActPin,
  describeServing,
  describeTurn,
  servingsOf,
  type Turn,
} from '@proofrun/results'
import { indent, lines, oneLine, type Style } from './style.ts'

/** One `ai.act`: each action, what became of its pin, and the knowledge that its planner was given. */
export function actText(use: ActUse, style: Style): string {
  const { act } = use
  const list = (heading: string, items: string[]): string | false =>
    items.length > 0 && `${heading}:\n${indent(lines(items))}`
  const turnText = (turn: Turn): string => {
    const mark = style.mark(turn.action === 'give_up' ? 'failed' : turn.status)
    const line = `${mark} ${oneLine(turn.sentence)} ${style.paint('dim', `(${describeTurn(turn)})`)}`
    return lines([line, turn.note && indent(turn.note)])
  }
  const records = servingsOf(act).map((each) =>
    oneLine(`${each.id} (${each.kind}, ${describeServing(each)}): ${each.title}`),
  )
  const number = act.step === undefined ? '' : `${act.step}. `
  return lines([
    `${style.mark(act.status)} ${number}${oneLine(act.instruction)}: ${describeActor(act)}`,
    indent(
      lines([
        ...act.turns.map(turnText),
        act.error,
        ...describeActPin(use).map(({ heading, sentences }) => list(heading, sentences)),
        list('Knowledge', records),
      ]),
    ),
  ])
}
