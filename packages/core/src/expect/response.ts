import { ProofrunError, truncate, usageError } from '@proofrun/results'
import { currentScope } from '../attempt/scope.ts'
import type { APIResponse } from '../browser/types/network.ts'
import { showGiven } from '../options.ts'

export async function assertOk(response: APIResponse, negated: boolean): Promise<void> {
  if (typeof response?.ok !== 'function')
    throw usageError(`toBeOK takes a response, but got ${showGiven(response)}.`)
  if (response.ok() !== negated) return
  const body = /text|json|xml/.test(response.headers()['content-type'] ?? '')
    ? await response.text().catch(() => '')
    : ''
  const [expected, received] = [
    `${negated ? 'not ' : ''}a status from 200 to 299`,
    `${response.status()} ${response.statusText()}`,
  ]
  const shown = truncate(currentScope('toBeOK').part.attempt.host.secrets.mask(body), 1000)
  const message = `The response from ${response.url()} is ${negated ? '' : 'not '}OK.\n\nExpected: ${expected}\nReceived: ${received}\n\n${shown}`
  throw new ProofrunError('check_failed', message.trim(), { expected, received })
}
