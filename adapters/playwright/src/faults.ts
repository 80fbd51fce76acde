import { stripVTControlCharacters } from 'node:util'
import type { DriverFault } from '@proofrun/core'
import { messageOf } from '@proofrun/results'

const KINDS: [RegExp, DriverFault['kind']][] = [
  [/^strict mode violation/, 'ambiguous'],
  [
    /^(?:Target .*(?:closed|crashed)|Page (?:crashed|closed)|Navigation failed because page (?:crashed|was closed)|Browser (?:has been )?closed|Protocol error.*(?:closed|crashed))/i,
    'closed',
  ],
  [
    /^(?:Execution context was destroyed|Frame was detached|Element is not attached|Unable to adopt element|Failed to find frame|Protocol error.*(?:context|node))/i,
    'navigated',
  ],
  [
    /^(?:net::|Element is |Not a |Node is not |Clicking the checkbox|Cannot (?:type|uncheck)|Malformed value|Input of type|Non-multiple|Download is starting|Navigation to .* is interrupted)/,
    'refused',
  ],
]

const OBSTACLES: [RegExp, string][] = [
  [/^element is not visible/, 'the element is not visible'],
  [/^element is not enabled|^option being selected is not enabled/, 'the element is disabled'],
  [/^element is not editable/, 'the element is read-only'],
  [/^element is not stable/, 'the element keeps moving'],
  [/^element is outside of the viewport/, 'the element is outside the viewport and cannot be scrolled to'],
  [/^element was detached/, 'the element was removed from the page'],
  [/^did not find some options/, 'it has no such option'],
  [/^(.*) intercepts pointer events/, 'it is covered by $1'],
]

const POINTER = /^attempting (?:click|dblclick|tap|hover|move and \w+) action/

/** Playwright's call log says how far an action got. Each try begins with "attempting" or "retrying". */
function mayBeSent(log: string[]): boolean {
  if (log.some((line) => /action done|scheduled navigations/.test(line))) return true
  const retried = log.findLastIndex((line) => /^retrying|retrying$/.test(line))
  if (retried >= 0 || log.some((line) => POINTER.test(line)))
    return log.slice(retried + 1).some((line) => line.startsWith('performing'))
  return !log.at(-1)?.startsWith('waiting for ') || log.some((line) => line.startsWith('locator resolved'))
}

export function explain(error: unknown): DriverFault {
  const { name, log: lines = [] } = (error ?? {}) as { name?: string; log?: string[] }
  const log = lines.map((line) => line.replace(/^\s*(?:- |\d+ × )/, ''))
  const message = stripVTControlCharacters(messageOf(error))
    .replace(/^\w+\.[\w$]+: (?:Error: )?/, '')
    .split(/\n+(?:Call log:|Browser logs:|\s+at |=====)/, 1)[0]!
  const kind =
    name === 'TimeoutError' ? 'timeout' : (KINDS.find(([pattern]) => pattern.test(message))?.[1] ?? 'other')
  const obstacles = log.flatMap((line) =>
    OBSTACLES.flatMap(([pattern, text]) => pattern.exec(line)?.[0].replace(pattern, text) ?? []),
  )
  return { kind, message, inputMayBeSent: mayBeSent(log), obstacle: obstacles.at(-1) }
}
