import { type Location, readText } from '@proofrun/results'
import type { Secrets } from '../secrets/secrets.ts'

const CONTEXT_LINES = 2
const WIDTH = 200

/** The lines around a location, with the place marked. Undefined when the file cannot be read. */
export function codeFrame(file: string, { line, column }: Location, secrets: Secrets): string | undefined {
  let lines: string[]
  try {
    lines = readText(file).trimEnd().split(/\r?\n/)
  } catch {
    return undefined
  }
  if (line > lines.length) return undefined
  const first = Math.max(1, line - CONTEXT_LINES)
  const last = Math.min(lines.length, line + CONTEXT_LINES)
  const gutter = String(last).length
  return lines
    .slice(first - 1, last)
    .flatMap((text, offset) => {
      const here = first + offset === line
      const number = String(first + offset).padStart(gutter)
      const row = `${here ? '>' : ' '} ${number} | ${secrets.mask(text).slice(0, WIDTH)}`.trimEnd()
      const indent = text.slice(0, column - 1).replace(/[^\t]/g, ' ')
      return here && column <= WIDTH ? [row, `  ${' '.repeat(gutter)} | ${indent}^`] : [row]
    })
    .join('\n')
}
