import type { TreeNode } from '@proofrun/core'

/** A node as `ariaSnapshotJSON` gives it. */
export interface SnapshotNode {
  role: string
  name?: string
  text?: string
  ref?: string
  ariaHidden?: boolean
  children?: (string | SnapshotNode)[]
  [stateOrProperty: string]: unknown
}

const STATES = ['checked', 'disabled', 'expanded', 'invalid', 'level', 'pressed', 'selected']
const PROPERTIES = ['url', 'placeholder']

function pick<Value>(node: SnapshotNode, keys: string[]): Record<string, Value> | undefined {
  const entries = keys.flatMap((key) =>
    node[key] === undefined || node[key] === false ? [] : [[key, node[key] as Value] as const],
  )
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

export function toTree(nodes: (string | SnapshotNode)[], refs = false): TreeNode[] {
  return nodes.flatMap((node): TreeNode[] => {
    if (typeof node === 'string') return [{ role: 'text', text: node }]
    if (node.ariaHidden) return []
    const { role, name, text, ref } = node
    const [state, properties] = [pick<string>(node, STATES), pick<string>(node, PROPERTIES)]
    const children = toTree(node.children ?? [], refs)
    return [
      {
        role,
        ...(name && { name }),
        ...(text && { text }),
        ...(state && { state }),
        ...(properties && { properties }),
        ...(refs && ref && { ref }),
        ...(children.length > 0 && { children }),
      },
    ]
  })
}
