import { descendantsOf, isInside, type PinNode } from '../pins/nodes.ts'
import { fillIn, fold, TOKEN, type Values } from '../pins/pattern.ts'
import type { PinQuery } from '../pins/types.ts'
import { ancestorsOf } from './locate.ts'
import { textsOf } from './placeholders.ts'

const ITEMS = new Set(['row', 'listitem', 'article', 'treeitem'])
/** To pick one of these is to give a value. */
const CHOICES = new Set(['radio', 'checkbox', 'switch', 'option', 'menuitemradio', 'menuitemcheckbox'])
const FILLER = new Set('a an and as at for from in it of on or the to with'.split(' '))

function wordsOf(...texts: string[]): Set<string> {
  const words = fold(texts.join(' ')).match(/[\p{L}\p{N}]+(?:[.,]\d+)*/gu) ?? []
  return new Set(words.filter((word) => !FILLER.has(word)))
}

const labelOf = ({ name, text }: PinNode): string => name || text
const contentOf = (node: PinNode): Set<string> =>
  wordsOf(node.name, node.text, ...descendantsOf(node).map(({ name }) => name))

/** Controls that do the same for other things: "Remove" in each row, or the other radio buttons. */
function peersOf(node: PinNode): PinNode[] {
  const own = wordsOf(labelOf(node))
  const isAlike = (other: PinNode): boolean => {
    const words = wordsOf(labelOf(other))
    return [...own].filter((word) => words.has(word)).length * 2 >= Math.max(own.size, words.size)
  }
  return node.all.filter(
    (other) => other !== node && other.role === node.role && (CHOICES.has(node.role) || isAlike(other)),
  )
}

/** The row or card that a control is about. */
function itemOf(node: PinNode, peers: PinNode[]): PinNode | undefined {
  const line = [node, ...ancestorsOf(node)]
  const row = line.find(({ role, text }) => ITEMS.has(role) && text !== node.text)
  const apart = peers.length > 0 && line.findLast((each) => !peers.some((peer) => isInside(peer, each)))
  if (row && (!apart || isInside(row, apart))) return row
  if (CHOICES.has(node.role)) return apart || node
  return apart || undefined
}

/** Whether a label swapped words for others that say nothing of its item: "basket" for "cart", but not "Moss" for "Fern". */
function isReworded(node: PinNode, item: PinNode, before: Set<string>, lost: number): boolean {
  const beside = descendantsOf(item).filter(
    (each) => each !== node && !isInside(each, node) && !isInside(node, each),
  )
  const told = wordsOf(item.name, ...beside.map(labelOf))
  const gained = [...wordsOf(labelOf(node))].filter((word) => !before.has(word))
  return gained.length >= lost && !gained.some((word) => told.has(word))
}

/** Whether the instruction has a word that only a peer's part of the page has. */
function asksForPeer(node: PinNode, peers: PinNode[], content: Set<string>, asked: Set<string>): boolean {
  const parts = peers.map((peer) => itemOf(peer, [node]) ?? peer)
  return parts.some((part) => [...contentOf(part)].some((word) => asked.has(word) && !content.has(word)))
}

/**
 * Whether a node can be what an old target has become, and is not the same control for another thing. Its row or
 * card must have the values and the anchor of the old target, and a word that sets it apart from the other rows must
 * be one of the old target's or the instruction's.
 */
export function isSameThing(node: PinNode, old: PinQuery, instruction: string, values: Values): boolean {
  const peers = peersOf(node)
  const item = itemOf(node, peers)
  const content = contentOf(item ?? node.parent!)
  const has = (text: string): boolean => [...wordsOf(text)].every((word) => content.has(word))
  const written = textsOf(old).join(' ')
  if (![...written.matchAll(TOKEN)].every(([, name]) => has(values.get(name!) ?? ''))) return false

  const plain = (text: string): string => fillIn(text, values).replace(TOKEN, ' ')
  const rowOfOld = old.within && (old.within.has || ITEMS.has(old.within.role ?? '')) ? old.within : undefined
  const anchors = [old.near, rowOfOld]
    .flatMap((each) => textsOf(each && { ...each, within: undefined }))
    .map(plain)
  const asked = wordsOf(plain(instruction))
  const isAsked = (text: string): boolean => [...wordsOf(text)].some((word) => asked.has(word))
  if (!anchors.filter((anchor) => item ?? isAsked(anchor)).every(has)) return false
  if (!item || anchors.length > 0) return true

  const [before, now] = [wordsOf(plain(written)), wordsOf(labelOf(node))]
  const shared = wordsOf(...peers.map(labelOf))
  const own = [...content].filter((word) => !shared.has(word))
  const lost = [...before].filter((word) => !content.has(word))
  const lostAsked = lost.some((word) => asked.has(word))
  // A word that both names have cannot vouch for a name that lost a word of the instruction.
  const isNamed = own.some((word) => asked.has(word) && !(lostAsked && before.has(word) && now.has(word)))
  // A lone checkbox has no other choice to be taken for.
  if (/^(?:checkbox|switch)$/.test(node.role) && peers.length === 0 && item === node) return true
  if (CHOICES.has(node.role)) return (before.size > 0 && lost.length === 0) || isNamed
  if (peers.length === 0) return !lostAsked || isNamed || isReworded(node, item, before, lost.length)
  if (own.some((word) => before.has(word) || asked.has(word))) return true
  // Its like has appeared in another form or region, or its field's label grew. Rows and cards must be named.
  const isCard =
    ITEMS.has(item.role) ||
    (item.role === 'generic' && peers.some((peer) => itemOf(peer, [node])?.role === 'generic'))
  const isKept = lost.length === 0 && (node.role === 'textbox' || [...now].every((word) => before.has(word)))
  return !isCard && isKept && !asksForPeer(node, peers, content, asked)
}
