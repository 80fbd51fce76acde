import { labelOf, normalizeText, type TreeNode } from '@proofrun/core'
import { ProofrunError, truncate } from '@proofrun/results'
import { LIMITS } from './limits.ts'
import { fold, type Span } from './pattern.ts'

/** A node of the tree as pins see it: it knows its place and its whole text. */
export interface PinNode {
  role: string
  name: string
  /** For messages and values. Reading it on every node of a deep tree is quadratic, so matching uses `span`. */
  text: string
  span: Span
  state: NonNullable<TreeNode['state']>
  /** How a locator can name its element, in a tree that was read with `refs`. */
  ref?: string
  /** Of a link. */
  url?: string
  parent: PinNode | undefined
  /** Every node of the tree, in the order of the document. Its descendants are those after `index` and before `end`. */
  all: PinNode[]
  index: number
  end: number
}

/** Their text is their value. An empty one must not pass for its label. */
const FIELDS = new Set(['textbox', 'searchbox', 'spinbutton', 'slider', 'combobox'])
/** Icon fonts draw from the private use areas. */
const GLYPHS = /\p{Co}/gu

const clean = (text = ''): string => normalizeText(text.replace(GLYPHS, ''))

function tooLarge(what: string): ProofrunError {
  const message = `The page's accessibility tree ${what}, which is more than a pin can read. Check a smaller page.`
  return new ProofrunError('evaluation_error', message)
}

/** The outermost of the selected options, so that the text of none is read twice. */
function choiceOf(field: PinNode): string {
  return outermost(descendantsOf(field).filter(({ state }) => state.selected))
    .map(({ text }) => text)
    .filter(Boolean)
    .join(' ')
}

/** A root that stands for the whole scope. No query selects it. */
export function rootOf(tree: readonly TreeNode[]): PinNode {
  const all: PinNode[] = []
  let size = -1

  function add(role: string, span: Span, parent: PinNode | undefined): PinNode {
    const index = all.length
    all.push({ role, name: '', text: '', span, state: {}, parent, all, index, end: index + 1 })
    return all[index]!
  }

  function build(
    source: TreeNode,
    parent: PinNode | undefined,
    strand: Span['strand'],
    depth: number,
  ): string {
    if (depth > LIMITS.treeDepth) throw tooLarge(`is over ${LIMITS.treeDepth} levels deep`)
    if (++size > LIMITS.treeNodes) throw tooLarge(`has over ${LIMITS.treeNodes} nodes`)
    const { role, state = {}, children = [] } = source
    const start = strand.text.length
    const node = add(role, { strand, start, end: start }, parent)
    node.name = clean(source.name)
    node.state = state
    node.ref = source.ref
    node.url = source.properties?.url

    const own = clean(source.text)
    const joins = !own && !FIELDS.has(role)
    const inner = joins ? strand : { text: '' }
    let joined = ''
    for (const child of children) {
      const text = build(child, node, inner, depth + 1)
      if (text) joined = joined ? `${joined} ${text}` : text
    }
    node.end = all.length
    node.text = joins ? joined || node.name : own || choiceOf(node)
    if (node.text && !(joins && joined)) strand.text += `${fold(node.text)} `
    if (node.text) node.span.end = strand.text.length - 1

    if (role === 'text' && !node.text) all.length = node.index
    // The tree folds a lone run of text into its parent. `within` and `has` must still find it inside.
    else if (role !== 'text' && node.text && node.end === node.index + 1) {
      add('text', node.span, node).text = node.text
      node.end++
    }
    return node.text
  }

  build({ role: '', children: [...tree] }, undefined, { text: '' }, 0)
  return all[0]!
}

/** In the order of the document. */
export function descendantsOf({ all, index, end }: PinNode): PinNode[] {
  return all.slice(index + 1, end)
}

/** The pieces of text in a node, each once. */
export function runsOf(node: PinNode): string[] {
  return [node, ...descendantsOf(node)]
    .filter(({ role, text, index, end, all }) =>
      // A node with a text of its own beside children starts them on another strand.
      role === 'text'
        ? true
        : text && end > index + 1 && all[index + 1]!.span.strand !== all[index]!.span.strand,
    )
    .map(({ text }) => text)
}

export function isInside(node: PinNode, outer: PinNode): boolean {
  return node.index >= outer.index && node.index < outer.end
}

/** `nodes` are in the order of the document, here and in `innermost`. */
export function outermost(nodes: readonly PinNode[]): PinNode[] {
  const kept: PinNode[] = []
  for (const node of nodes) if (node.index >= (kept.at(-1)?.end ?? 0)) kept.push(node)
  return kept
}

export function innermost(nodes: readonly PinNode[]): PinNode[] {
  return nodes.filter((node, at) => (nodes[at + 1]?.index ?? Infinity) >= node.end)
}

const SHOWN_ITEMS = 8
const SHOWN_LENGTH = 120

export const quote = (text: string): string => JSON.stringify(truncate(text, SHOWN_LENGTH))

/** The first few of a list that may be long. */
export function listSome<Item>(
  items: readonly Item[],
  describe: (item: Item) => string,
  separator = ', ',
): string {
  const more = items.length > SHOWN_ITEMS ? [`and ${items.length - SHOWN_ITEMS} more`] : []
  return [...items.slice(0, SHOWN_ITEMS).map(describe), ...more].join(separator)
}

function describeNode({ role, name, text, state }: PinNode): string {
  const label = labelOf({ role, name: truncate(name, SHOWN_LENGTH), state })
  return text === name ? label : `${label}: ${quote(text)}`
}

export function describeNodes(nodes: readonly PinNode[]): string {
  return listSome(nodes, describeNode)
}
