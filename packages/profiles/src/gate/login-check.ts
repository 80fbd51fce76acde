import { gateOf, type Host, type RequestCheck } from '@proofrun/core'
import type { CheckOptions, LoginCheck } from '../logins/check.ts'

/** Runs the check of a login behind the run's gate, if it has one. No test asked for it, so it may not write. */
export async function checkBehindGate(
  host: Host,
  profile: string,
  run: (options: CheckOptions) => Promise<LoginCheck>,
): Promise<LoginCheck> {
  const options = { use: host.use, navigationMs: host.timeouts.navigation }
  const gate = gateOf(host)
  if (!gate) return run(options)
  let first: string | undefined
  const mayLeave: RequestCheck = (request) => {
    const stopped = gate(request, { profile, senders: [] })
    if (stopped?.fails) first ??= `${request.method} ${request.url.split('?', 1)[0]}`
    return !stopped
  }
  const outcome = await run({ ...options, use: { ...host.use, serviceWorkers: 'block' }, mayLeave })
  if (outcome.state === 'signed_in' || first === undefined) return outcome
  const hint = `the write gate stopped ${first}; if the login needs that, add it to readOnlyRequests`
  return { ...outcome, reason: `${outcome.reason} (${hint})` }
}
