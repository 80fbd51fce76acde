import { type LocatorSteps, nodesOf, type TreeNode, type TreeOptions } from '@proofrun/core'
import type { Query } from '../in-page/find.ts'
import type { FramedNode } from '../in-page/tree.ts'
import type { Frame } from '../surface.ts'
import { ask } from './engine.ts'
import { retrying } from './operation.ts'
import { inFrame, placeOf, type Scope } from './places.ts'

async function treeIn(frame: Frame, query: Query | null, plain: boolean, refs: boolean): Promise<TreeNode[]> {
  const tree = JSON.parse(await ask(frame, 'tree', query, plain, refs)) as FramedNode[]
  for (const node of nodesOf(tree) as FramedNode[]) {
    if (!node.frame) continue
    const children = await inFrame(frame, node.frame, (inner) => treeIn(inner, null, plain, refs))
    delete node.frame
    if (children.length > 0) node.children = children
  }
  return tree
}

export function treeOf(
  scope: Scope,
  steps: LocatorSteps | undefined,
  { plain = false, refs = false, ...options }: TreeOptions,
) {
  return retrying(options, async () => {
    const { frame, query } = await placeOf(scope, steps ?? [])
    return treeIn(frame, steps ? query : null, plain, refs)
  })
}
