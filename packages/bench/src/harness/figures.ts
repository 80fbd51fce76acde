import os from 'node:os'

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index)

/** The value that `share` of the values lie below, interpolated. */
export function quantile(values: number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.')
  const sorted = values.toSorted((a, b) => a - b)
  const at = (sorted.length - 1) * share
  const [below, above] = [sorted[Math.floor(at)]!, sorted[Math.ceil(at)]!]
  return below + (above - below) * (at % 1)
}

export const median = (values: number[]): number => quantile(values, 0.5)

export const times = (ratio: number): string => `${ratio.toFixed(2)}×`

/** The first row is the heading. The first column is aligned left, and the others right. */
export function markdownTable(rows: string[][]): string {
  const widths = rows[0]!.map((_, column) => Math.max(3, ...rows.map((row) => row[column]!.length)))
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column === 0 ? '-' : ':'))
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!)
  return rows
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map(pad).join(' | ')} |`)
    .join('\n')
}

/** Tables go to stdout and progress to stderr, so that stdout is Markdown. */
export function printTable(title: string, rows: string[][]): void {
  console.log(`\n${title}\n\n${markdownTable(rows)}`)
}

export function printMachine(): void {
  const [cores, memory] = [os.availableParallelism(), Math.round(os.totalmem() / 2 ** 30)]
  const load = os.loadavg()[0]!.toFixed(1)
  console.log(`${cores} × ${os.cpus()[0]?.model}, ${memory} GB, Node ${process.version}, load ${load} before`)
}
