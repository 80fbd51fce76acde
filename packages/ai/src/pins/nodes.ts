import { labelOf, normalizeText, type TreeNode } from '@proofrun/core'
import { truncate } from '@proofrun/results'

/** A node of the tree as pins see it: it knows its parent and its whole text. */
export interface PinNode {
  role: string
  name: string
  text: string
  state: NonNullable<TreeNode['state']>
  parent: PinNode | undefined
  children: PinNode[]
}

/** Their text is their value. An empty one must not pass for its label. */
const FIELDS = new Set(['textbox', 'searchbox', 'spinbutton', 'slider', 'combobox'])
/** Icon fonts draw from the private use areas. */
const GLYPHS = /\p{Co}/gu

const clean = (text = ''): string => normalizeText(text.replace(GLYPHS, ''))
const joined = (nodes: PinNode[]): string => clean(nodes.map(({ text }) => text).join(' '))

function build(source: TreeNode, parent?: PinNode): PinNode {
  const { role, state = {} } = source
  const node: PinNode = { role, name: clean(source.name), text: '', state, parent, children: [] }
  node.children = (source.children ?? [])
    .map((child) => build(child, node))
    .filter((child) => child.role !== 'text' || child.text)
  node.text =
    clean(source.text) ||
    (FIELDS.has(role)
      ? joined(descendantsOf(node).filter((inner) => inner.state.selected))
      : joined(node.children) || node.name)

  // The tree folds a lone run of text into its parent. `within` and `has` must still find it inside.
  if (parent && role !== 'text' && node.children.length === 0 && node.text)
    node.children.push(build({ role: 'text', text: node.text }, node))
  return node
}

/** A root that stands for the whole scope. No query selects it. */
export function rootOf(tree: readonly TreeNode[]): PinNode {
  return build({ role: '', children: [...tree] })
}

/** In the order of the document. */
export function descendantsOf(node: PinNode, found: PinNode[] = []): PinNode[] {
  for (const child of node.children) {
    found.push(child)
    descendantsOf(child, found)
  }
  return found
}

/** The nearest first. */
export function ancestorsOf(node: PinNode): PinNode[] {
  const ancestors: PinNode[] = []
  for (let above = node.parent; above; above = above.parent) ancestors.push(above)
  return ancestors
}

export function isInside(node: PinNode, outer: PinNode): boolean {
  return node === outer || ancestorsOf(node).includes(outer)
}

export function outermost(nodes: readonly PinNode[]): PinNode[] {
  const all = new Set(nodes)
  return nodes.filter((node) => !ancestorsOf(node).some((above) => all.has(above)))
}

export function innermost(nodes: readonly PinNode[]): PinNode[] {
  const outer = new Set(nodes.flatMap(ancestorsOf))
  return nodes.filter((node) => !outer.has(node))
}

const SHOWN_NODES = 8
const SHOWN_LENGTH = 120

function describeNode({ role, name, text, state }: PinNode): string {
  const label = labelOf({ role, name: truncate(name, SHOWN_LENGTH), state })
  return text === name ? label : `${label}: ${JSON.stringify(truncate(text, SHOWN_LENGTH))}`
}

export function describeNodes(nodes: readonly PinNode[]): string {
  const more = nodes.length > SHOWN_NODES ? [`and ${nodes.length - SHOWN_NODES} more`] : []
  return [...nodes.slice(0, SHOWN_NODES).map(describeNode), ...more].join(', ')
}
