import type { Mistake } from '../source.ts'
import { type Block, type Section, sectionsOf, squeeze } from './markdown.ts'
import { isUnfilled } from './values.ts'

/** Tells a reviewer which element an image check is about. A field that is not written is empty. */
export interface TargetCard {
  /** Such as `T1`. */
  id: string
  what: string
  where: string
  identifiedBy: string
  line: number
}

const FIELDS = { what: 'What', where: 'Where', identifiedBy: 'Identified by' } as const
const KEYS = Object.keys(FIELDS) as (keyof typeof FIELDS)[]
const CARD = /^\[?(T\d+)\b/i

function cardOf({ heading, blocks }: Section, mistakes: Mistake[]): TargetCard {
  const id = CARD.exec(squeeze(heading.text))![1]!.toUpperCase()
  const card = { id, what: '', where: '', identifiedBy: '', line: heading.line }
  const lines = new Map<string, number>()
  for (const { text, line } of blocks.filter(({ kind }) => kind === 'paragraph')) {
    const [label = '', ...rest] = text.split(':')
    const key = KEYS.find((each) => FIELDS[each].toLowerCase() === squeeze(label).toLowerCase())
    if (key === undefined) continue
    if (lines.has(key)) mistakes.push({ line, message: `the target card ${id} has "${FIELDS[key]}" twice.` })
    lines.set(key, line)
    card[key] = squeeze(rest.join(':'))
  }
  for (const key of KEYS.filter((each) => isUnfilled(card[each]))) {
    const message = lines.has(key)
      ? `"${FIELDS[key]}" of the target card ${id} is empty or TODO.`
      : `the target card ${id} has no line "- ${FIELDS[key]}: …".`
    mistakes.push({ line: lines.get(key) ?? heading.line, message })
  }
  return card
}

/** The cards under "Targets", with what is wrong in them and in the references to them. */
export function readTargets(blocks: Block[]): { cards: TargetCard[]; mistakes: Mistake[] } {
  const mistakes: Mistake[] = []
  const cards = new Map<string, TargetCard>()
  const inside = sectionsOf(blocks, /^targets ?:?$/i).flatMap((section) => section.blocks)
  for (const section of sectionsOf(inside, /^/)) {
    const { text, line } = section.heading
    if (!CARD.test(squeeze(text))) {
      mistakes.push({ line, message: `a target card is headed T1, T2 and so on, not "${squeeze(text)}".` })
      continue
    }
    const card = cardOf(section, mistakes)
    if (cards.has(card.id)) mistakes.push({ line, message: `the target card ${card.id} is there twice.` })
    else cards.set(card.id, card)
  }
  for (const { prose, line } of blocks) {
    for (const [offset, text] of prose.split('\n').entries()) {
      for (const [, written] of text.matchAll(/\[\s*(T\d+)\s*\]/gi)) {
        const id = written!.toUpperCase()
        const message = `[${id}] has no target card. Add "### ${id}" under "## Targets".`
        if (!cards.has(id)) mistakes.push({ line: line + offset, message })
      }
    }
  }
  return { cards: [...cards.values()], mistakes }
}
