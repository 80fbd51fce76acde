import type { Attempt } from '../attempt/attempt.ts'
import type { Host } from '../host.ts'
import type { RequestCheck } from '../ports/driver.ts'
import type { RequestGate, StoppedRequest } from '../ports/extension.ts'

const UNREPORTED_LIMIT = 100

export function gateOf({ extensions }: Host): RequestGate | undefined {
  return extensions.find(({ gate }) => gate)?.gate
}

/** Puts the requests of one context or client before the gate, in the name of the tests that are using it. */
export class Checkpoint {
  readonly #gate: RequestGate
  readonly #opener: Attempt
  readonly #baseURL: string | undefined
  readonly #users = new Set<Attempt>()
  /** What a context that outlives tests sent between them. */
  readonly #unreported: StoppedRequest[] = []

  constructor(gate: RequestGate, opener: Attempt, baseURL: string | undefined) {
    this.#baseURL = baseURL
    this.#gate = gate
    this.#opener = opener
    this.#users.add(opener)
  }

  get profile(): string {
    return this.#opener.variant.profile
  }

  usedBy(attempt: Attempt): void {
    this.#users.add(attempt)
    this.reportTo(attempt)
  }

  reportTo(attempt: Attempt): void {
    for (const stopped of this.#unreported.splice(0)) stopped.report(attempt)
  }

  check: RequestCheck = (request) => {
    for (const user of this.#users) if (user.hasEnded) this.#users.delete(user)
    const users = [...this.#users]
    const stopped = this.#gate(request, {
      profile: this.profile,
      baseURL: this.#baseURL,
      senders: request.untraced ? [] : users,
    })
    if (!stopped) return true
    for (const user of users) stopped.report(user)
    if (users.length > 0) return false
    // Those that fail a test are never crowded out by those that are only recorded.
    const alike = this.#unreported.filter(({ fails }) => fails === stopped.fails)
    if (alike.length < UNREPORTED_LIMIT) this.#unreported.push(stopped)
    return false
  }
}
