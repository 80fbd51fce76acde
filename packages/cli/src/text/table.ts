import { printable } from '@proofrun/results'
import { oneLine } from '@proofrun/terminal'

/** Columns two spaces apart. A cell is one line, so that its text cannot pass for a row. */
export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(printable(cell))))
  const widths: number[] = []
  for (const row of cells)
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length)
  const padded = cells.map((row) =>
    row.map((cell, at) => (at < row.length - 1 ? cell.padEnd(widths[at]!) : cell)),
  )
  return padded.map((row) => row.join('  ').trimEnd()).join('\n')
}
