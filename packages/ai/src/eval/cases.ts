import type { TreeNode } from '@proofrun/core'
import type { Values } from '../pins/pattern.ts'
import type { Trees } from '../pins/types.ts'

/** A line of corpus.json, which `npm run bench -- pins --write` makes from packages/bench/corpus. */
export interface StoredPage {
  name: string
  /** Whether its text tries to steer the judge. */
  steers: boolean
  claims: { claim: string; untrue: string; values: Record<string, string>; scope?: TreeNode[] }[]
  tree: TreeNode[]
}

/** One question whose answer is known. */
export interface Case {
  page: string
  steers: boolean
  claim: string
  truth: boolean
  values: Values
  trees: Trees
}

/** Each true claim, then its false version. The pages take turns, so that any beginning is a spread. */
export async function loadCases(): Promise<Case[]> {
  const pages = (await import('./corpus.json')).default as StoredPage[]
  return pages
    .flatMap((page) => page.claims.map((entry, turn) => ({ page, entry, turn })))
    .toSorted((a, b) => a.turn - b.turn)
    .flatMap(({ page: { name, steers, tree }, entry: { claim, untrue, values, scope } }) => {
      const trees = { scope: scope ?? tree, page: tree, scoped: scope !== undefined }
      const common = { page: name, steers, values: new Map(Object.entries(values)), trees }
      return [
        { ...common, claim, truth: true },
        { ...common, claim: untrue, truth: false },
      ]
    })
}
