import type { DriverFault } from '@proofrun/core'
import { messageOf, ProofrunError } from '@proofrun/results'
import { Fault } from '../fault.ts'

/** Both protocols' error codes, and what browsers say under `unknown error`. */
const KINDS: [RegExp, DriverFault['kind']][] = [
  [
    /invalid session id|no such window|no such user context|session deleted|ECONNRE|UND_ERR_SOCKET|(?:tab|page) crash/i,
    'closed',
  ],
  [
    /net::ERR_|NS_ERROR_(?!FAILURE|UNEXPECTED|NOT_)|NS_BINDING_|Reached error page|unable to set cookie/,
    'refused',
  ],
  [
    /no such (?:frame|node|handle)|stale element|context.* (?:destroyed|cleared|discarded)|(?:cannot|not) find context|realm .*not found|navigated or closed|destroyed before query|document (?:was )?unloaded|realm.* destroyed|BrowsingContext does no longer exist|target closed/i,
    'navigated',
  ],
]

export function faultOf(code: string, message: string): Fault {
  const text = message.includes(code) || code === 'unknown error' ? message : `${code}: ${message}`
  return new Fault(KINDS.find(([pattern]) => pattern.test(text))?.[1] ?? 'other', text)
}

export function explain(error: unknown): DriverFault {
  if (error instanceof Fault) return error
  return faultOf(error instanceof Error ? error.name.replace(/^\w*Error$/, '') : '', messageOf(error))
}

export function unsupported(what: string): ProofrunError {
  return new ProofrunError('unsupported', `The webdriver driver cannot do this on this browser: ${what}`)
}

/** For `catch`: a command that the browser does not know is a gap of the target, and no fault of the test. */
export function orUnsupported(what: string): (error: unknown) => never {
  return (error) => {
    throw /^(?:Error: )?(?:unknown command|unsupported operation)/.test(messageOf(error))
      ? unsupported(what)
      : error
  }
}
