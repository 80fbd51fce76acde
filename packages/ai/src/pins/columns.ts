import { descendantsOf, type PinNode } from './nodes.ts'

const TABLES = new Set(['table', 'grid', 'treegrid'])
const CELLS = new Set(['cell', 'gridcell', 'rowheader', 'columnheader'])

interface Row {
  table: PinNode
  node: PinNode
  cells: PinNode[]
}

export function rowOf(node: PinNode): PinNode | undefined {
  let above: PinNode | undefined = node
  while (above && above.role !== 'row') above = above.parent
  return above
}

function rowsOf(root: PinNode): Row[] {
  const rows: Row[] = []
  // What each node hands down: the table that it is in, and the row that still takes cells.
  const places = new Map<PinNode, { table: PinNode; row?: Row }>([[root, { table: root }]])
  for (const node of descendantsOf(root)) {
    let { table, row } = places.get(node.parent!)!
    if (TABLES.has(node.role)) table = node
    else if (node.role === 'row') rows.push((row = { table, node, cells: [] }))
    else if (CELLS.has(node.role)) {
      row?.cells.push(node)
      row = undefined
    }
    places.set(node, { table, row })
  }
  return rows
}

/**
 * In the order of the document. The tree does not say which cells span, so a row with another number of
 * cells has none in any column.
 */
export function cellsUnder(headers: readonly PinNode[], root: PinNode): PinNode[] {
  const isHeader = new Set(headers)
  const places = rowsOf(root).flatMap(({ table, cells }) =>
    cells.map((cell, at) => ({ cell, column: `${table.index}: ${at} of ${cells.length}` })),
  )
  const columns = new Set(places.filter(({ cell }) => isHeader.has(cell)).map(({ column }) => column))
  const under = new Set(places.filter(({ column }) => columns.has(column)).map(({ cell }) => cell))
  return descendantsOf(root).filter((node) => under.has(node) && node.role !== 'columnheader')
}

/** The rows of data, in the tables of these headers, that have another number of cells than the headers' row. */
export function unevenRows(
  headers: readonly PinNode[],
  root: PinNode,
): { row: PinNode; cells: PinNode[]; isWider: boolean }[] {
  const isHeader = new Set(headers)
  const rows = rowsOf(root)
  const heads = rows.filter(({ cells }) => cells.some((cell) => isHeader.has(cell)))
  const widths = new Map(heads.map(({ table, cells }) => [table, cells.length]))
  return rows.flatMap(({ table, node, cells }) => {
    const width = widths.get(table) ?? cells.length
    const isData = cells.some(({ role }) => role !== 'columnheader')
    return isData && cells.length !== width ? { row: node, cells, isWider: cells.length > width } : []
  })
}
