import type { TreeNode } from '@proofrun/core'

/** A node with its own text, or with children. */
export function node(role: string, content?: string | TreeNode[], more: Partial<TreeNode> = {}): TreeNode {
  return { role, ...(typeof content === 'string' ? { text: content } : { children: content }), ...more }
}

export function table(headers: string[], rows: string[][]): TreeNode {
  const row = (role: string, cells: string[]): TreeNode =>
    node(
      'row',
      cells.map((name) => ({ role, name })),
    )
  return node('table', [
    node('rowgroup', [row('columnheader', headers)]),
    node(
      'rowgroup',
      rows.map((cells) => row('cell', cells)),
    ),
  ])
}
