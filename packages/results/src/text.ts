import { stripVTControlCharacters } from 'node:util'
import type { Failure, Location } from './schema/failure.ts'
import type { Counts, TestIdentity } from './schema/result.ts'

/** Writes a character as `\uXXXX`, for one that cannot be shown or stored as it is. */
export function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/**
 * Text that is safe in a terminal and legal in XML 1.0. Colour codes go; other control characters,
 * non-characters and lone surrogates become visible escapes. Tabs and line ends stay.
 */
export function printable(text: string): string {
  if (!/[^ -~]/.test(text)) return text
  return stripVTControlCharacters(text).replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, escapeCharacter)
}

export function truncate(text: string, limit: number): string {
  if (text.length <= limit) return text
  const kept = text.slice(0, limit).replace(/[\ud800-\udbff]$/, '')
  return `${kept}… [${text.length - kept.length} more characters left out]`
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function firstLine(text: string): string {
  return text.trimStart().split('\n', 1)[0] ?? ''
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`
  const seconds = Math.round(ms / 1000)
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`
}

export function formatLocation({ file, line, column }: Location): string {
  return `${file}:${line}:${column}`
}

/** A failure's message, then the code it points at. */
export function formatFailure({ message, location, details }: Failure): string {
  const frames = details?.stack ?? (location ? [location] : [])
  const stack = frames.map((frame) => `at ${formatLocation(frame)}`).join('\n')
  return [message, details?.codeFrame, stack].filter(Boolean).join('\n\n')
}

export function formatCounts({ passed, failed, error, inconclusive, notRun, skipped }: Counts): string {
  const parts = Object.entries({ failed, error, inconclusive, 'not run': notRun, passed, skipped })
    .filter(([, count]) => count > 0)
    .map(([label, count]) => (label === 'error' ? plural(count, label) : `${count} ${label}`))
  return parts.join(', ') || 'no tests'
}

/** A test's id without its file: `group > name [profile]`. Unique within the file. */
export function titleOf({ testId, file }: Pick<TestIdentity, 'testId' | 'file'>): string {
  return testId.slice(`${file} > `.length)
}

/** The same without the label of its profile and target, which comes and goes: `group > name (2)`. */
export function bareTitleOf(test: Pick<TestIdentity, 'testId' | 'file' | 'describePath' | 'name'>): string {
  const [title, { length }] = [titleOf(test), [...test.describePath, test.name].join(' > ')]
  return title.slice(0, length) + title.slice(length).replace(/ \[.*\]$/s, '')
}

/** A status, verdict or failure class as words: `not_run` is `not run`. */
export function formatStatus(status: string): string {
  return status.replaceAll('_', ' ')
}

/**
 * JSON data with `change` applied to every string in it, keys included. Parts in which nothing changes are shared
 * with `data`, since in a large result that is nearly all of them.
 */
export function mapText<Data>(data: Data, change: (text: string) => string): Data {
  if (typeof data === 'string') return change(data) as Data
  if (typeof data !== 'object' || data === null) return data
  if (Array.isArray(data)) {
    const items = data.map((item: unknown) => mapText(item, change))
    return items.every((item, index) => item === data[index]) ? data : (items as Data)
  }
  let entries: [string, unknown][] | undefined
  let index = 0
  for (const key of Object.keys(data) as (keyof Data & string)[]) {
    const newKey = change(key)
    const value = mapText<unknown>(data[key], change)
    if (newKey !== key || value !== data[key]) (entries ??= Object.entries(data))[index] = [newKey, value]
    index++
  }
  return entries ? (Object.fromEntries(entries) as Data) : data
}

/** Text as one argument of a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w./:@+-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`
}

/** The command that inspects a run, ready to paste into a shell. */
export function inspectCommand(runName: string, ...flags: string[]): string {
  return ['npx proofrun inspect', shellWord(runName), ...flags].join(' ')
}
