import { statSync } from 'node:fs'
import path from 'node:path'
import { readText, usageError } from '@proofrun/results'

/** Something wrong in a file that a person wrote. */
export interface Mistake {
  /** From 1. */
  line: number
  message: string
}

export interface Finding extends Mistake {
  /** Relative to the project root. */
  file: string
}

const SHOWN = 20

export const findingText = ({ file, line, message }: Finding): string => `${file}:${line}: ${message}`

export function mistakesError(file: string, mistakes: Mistake[]): Error {
  const lines = mistakes.toSorted((a, b) => a.line - b.line).map((each) => findingText({ file, ...each }))
  const more = lines.length > SHOWN ? [`And ${lines.length - SHOWN} more.`] : []
  return usageError([...lines.slice(0, SHOWN), ...more].join('\n'))
}

/** A file's text with no BOM and with LF line ends, or the reason why it is not read. */
export function readSource(root: string, file: string, limitKb: number): string | Mistake {
  const absolute = path.resolve(root, file)
  const stats = statSync(absolute)
  if (!stats.isFile()) return { line: 1, message: 'this is not a file.' }
  if (stats.size > limitKb * 1000)
    return { line: 1, message: `the file is over the limit of ${limitKb.toLocaleString('en')} kB.` }
  const text = readText(absolute).replaceAll(/\r\n?/g, '\n')
  const line = text.split('\n').findIndex((each) => each.includes('\uFFFD') || each.includes('\0')) + 1
  return line === 0 ? text : { line, message: 'this is not UTF-8 text. Save the file as UTF-8.' }
}
