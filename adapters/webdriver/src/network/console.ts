import type { ConsoleMessage } from '@proofrun/core'
import type { LogEntry, RemoteValue } from './protocol.ts'

const TYPES: Record<string, string> = {
  warn: 'warning',
  group: 'startGroup',
  groupCollapsed: 'startGroupCollapsed',
  groupEnd: 'endGroup',
}
const PLAIN = new Set(['string', 'number', 'boolean', 'bigint', 'date'])

/** One level deep, as the browser's own console first shows it. */
function preview({ type, value }: RemoteValue, isInner = false): string {
  if (PLAIN.has(type)) return String(value)
  if (type === 'null' || type === 'undefined') return type
  if (isInner || !Array.isArray(value)) return type[0]!.toUpperCase() + type.slice(1)
  if (type === 'array' || type === 'set')
    return `[${(value as RemoteValue[]).map((each) => preview(each, true)).join(', ')}]`
  if (type !== 'object' && type !== 'map') return type
  const pairs = (value as [string | RemoteValue, RemoteValue][]).map(
    ([key, each]) => `${typeof key === 'string' ? key : preview(key, true)}: ${preview(each, true)}`,
  )
  return `{${pairs.join(', ')}}`
}

export function consoleMessageOf({ method, level, text, args = [], stackTrace }: LogEntry): ConsoleMessage {
  const { url = '', lineNumber = 0, columnNumber = 0 } = stackTrace?.callFrames[0] ?? {}
  const type = method ?? level
  // The entry's own text gives an object as "Object(2)".
  const hasObject = args.some((arg) => arg.type === 'object' || arg.type === 'array')
  const shown = hasObject ? args.map((arg) => preview(arg)).join(' ') : (text ?? '')
  return {
    type: () => TYPES[type] ?? type,
    text: () => shown,
    location: () => ({ url, lineNumber, columnNumber }),
  }
}

export function pageErrorOf({ text, stackTrace }: LogEntry): Error {
  const heading = (text ?? '').replace(/^uncaught exception: /, '')
  const [, name = '', message = heading] = /^([\w$]+): (.*)$/s.exec(heading) ?? []
  const frames = (stackTrace?.callFrames ?? []).map(
    ({ functionName, url, lineNumber, columnNumber }) =>
      `    at ${functionName || '<anonymous>'} (${url}:${lineNumber + 1}:${columnNumber + 1})`,
  )
  return Object.assign(new Error(message), { name, stack: [heading, ...frames].join('\n') })
}
