import { ancestorsOf, descendantsOf, outermost, type PinNode } from './nodes.ts'

const TABLES = new Set(['table', 'grid', 'treegrid'])
const CELLS = new Set(['cell', 'gridcell', 'rowheader', 'columnheader'])

export function rowOf(node: PinNode): PinNode | undefined {
  return [node, ...ancestorsOf(node)].find(({ role }) => role === 'row')
}

function tableOf(row: PinNode): PinNode {
  const ancestors = ancestorsOf(row)
  return ancestors.find(({ role }) => TABLES.has(role)) ?? ancestors.at(-1)!
}

function cellsOf(row: PinNode): PinNode[] {
  return outermost(descendantsOf(row).filter(({ role }) => CELLS.has(role)))
}

/** The tree does not say which cells span, so a row with another number of cells has none in any column. */
export function cellsUnder(header: PinNode): PinNode[] {
  const headerRow = rowOf(header)
  if (!headerRow) return []
  const table = tableOf(headerRow)
  const headers = cellsOf(headerRow)
  return descendantsOf(table)
    .filter((node) => node.role === 'row' && tableOf(node) === table)
    .map(cellsOf)
    .filter((cells) => cells.length === headers.length)
    .flatMap((cells) => cells[headers.indexOf(header)] ?? [])
    .filter(({ role }) => role !== 'columnheader')
}
