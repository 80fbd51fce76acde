import { ProofrunError } from '@proofrun/results'
import type { Call } from '../attempt/command.ts'
import type { DriverPage } from '../ports/driver.ts'
import { Changes } from './changes.ts'
import { requireRole } from './roles.ts'
import type { Limits, Session } from './session.ts'

/** The state behind one page. */
export class Tab {
  readonly session: Session
  readonly limits: Limits = {}
  readonly changes = new Changes()
  driver: DriverPage | undefined
  nativeRole: string | undefined
  onOpen: ((page: DriverPage) => void) | undefined
  #input: Call | undefined

  constructor(session: Session) {
    this.session = session
  }

  get isClosed(): boolean {
    return this.session.closed || (this.driver?.isClosed() ?? false)
  }

  adopt(page: DriverPage): void {
    this.driver = page
    this.onOpen?.(page)
  }

  async open(call: Call): Promise<DriverPage> {
    await this.session.open(call, this)
    call.attempt.pages.delete(this)
    call.attempt.pages.add(this)
    if (this.nativeRole) requireRole('getByRole', this.nativeRole, this)
    return this.driver!
  }

  limitFor(kind: keyof Limits): number {
    const { limits, host } = this.session
    return this.limits[kind] ?? limits[kind] ?? this.limits.action ?? limits.action ?? host.timeouts[kind]
  }

  /** A page has one mouse and one keyboard, so two inputs at once have no defined result. */
  claimInput(call: Call): void {
    if (call.scope.background) return
    const other = this.#input
    if (other?.state === 'running' && other.observed && !other.signal.aborted) {
      const message = `Two actions ran at once on one page:\n  ${other.title}\n  ${call.title}\nAwait the first before starting the second.`
      throw call.failTest(new ProofrunError('concurrent_commands', message))
    }
    this.#input = call
  }
}
