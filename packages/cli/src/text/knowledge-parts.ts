import { plural, printable, shellWord } from '@proofrun/results'
import type { Damage } from '@proofrun/sdk/knowledge'
import { lines, oneLine } from '@proofrun/terminal'

/** Columns two spaces apart. A cell is one line, so that a record's text cannot pass for a row. */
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

export function next(purpose: string, ...words: string[]): string {
  return `${purpose}: npx proofrun knowledge ${words.map(shellWord).join(' ')}`
}

export function damageText(damaged: Damage[]): string | false {
  const rows = damaged.map(({ file, problem }) => oneLine(`${file}: ${problem}`)).map((row) => `  ${row}`)
  return rows.length > 0 && lines([`Skipped ${plural(rows.length, 'damaged file')}:`, ...rows])
}
