import { existsSync } from 'node:fs'
import path from 'node:path'
import { abortable } from '@proofrun/core'
import { type Failure, firstLine, messageOf, readJson, writeAtomically } from '@proofrun/results'
import type { Profile } from '../file.ts'
import { checkBehindGate } from '../gate/login-check.ts'
import { noLoginFailure, refusalFailure } from './advice.ts'
import { checkLogin, type LoginCheck } from './check.ts'
import { type Borrower, runScript, type Script } from './script.ts'
import { type Login, readLogin, writeLogin } from './store.ts'

export interface LoginSettings {
  root: string
  /** The folder that the run's workers share. */
  tempDir: string
  script?: Script
}

export type Obtained = { login: Login } | { failure: Failure }

/** What the workers of a run have found out about a profile. The login itself stays in `.auth/`. */
interface Findings {
  works?: boolean
  failure?: Failure
  /** Why it stopped working in mid-run. */
  lapse?: string
}

/** Gets one profile its login. Workers take turns, so that each piece of work is done by one of them. */
export class Keeper {
  readonly profile: Profile
  readonly #settings: LoginSettings
  readonly #findingsFile: string

  constructor(profile: Profile, settings: LoginSettings) {
    this.profile = profile
    this.#settings = settings
    this.#findingsFile = path.join(settings.tempDir, `login-${profile.id}.json`)
  }

  /** Waits until no other test is using the login, and gives the way to hand it on. */
  takeTurn({ host }: Borrower): Promise<() => void> {
    return host.locks.acquire(`login turn ${this.profile.id}`, host.stopSignal)
  }

  obtain(attempt: Borrower): Promise<Obtained> {
    return this.#alone(attempt, async ({ works, failure }) => {
      if (failure) return { failure }
      const stored = works ? readLogin(this.#settings.root, this.profile) : undefined
      if (stored?.state === 'saved') return stored
      if (stored) return this.#refuse(refusalFailure(this.profile, { ...stored, state: 'signed_out' }))
      try {
        return await (this.profile.login === 'per-test' ? this.#signIn(attempt) : this.#establish(attempt))
      } catch (error) {
        attempt.host.stopSignal.throwIfAborted()
        return this.#refuse(noLoginFailure(this.profile, messageOf(error)))
      }
    })
  }

  /** Why the login has stopped working, if it has. */
  findLapse(attempt: Borrower): Promise<string | undefined> {
    return this.#alone(attempt, async ({ lapse }) => {
      const stored = readLogin(this.#settings.root, this.profile)
      if (lapse !== undefined || stored.state !== 'saved') return lapse
      const outcome = await this.#check(attempt, stored.login)
      if (outcome.state === 'signed_in') this.save(outcome.login)
      if (outcome.state !== 'signed_out') return undefined
      this.#note({ works: true, lapse: outcome.reason })
      return outcome.reason
    })
  }

  save(login: Login): void {
    writeLogin(this.#settings.root, this.profile, login)
  }

  async #establish(attempt: Borrower): Promise<Obtained> {
    const stored = readLogin(this.#settings.root, this.profile)
    const checked: LoginCheck =
      stored.state === 'saved'
        ? await this.#check(attempt, stored.login)
        : { state: 'signed_out', reason: stored.reason }
    let obtained: Obtained
    if (checked.state === 'signed_in') obtained = checked
    else if (checked.state === 'signed_out' && this.#settings.script) obtained = await this.#signIn(attempt)
    else obtained = this.#refuse(refusalFailure(this.profile, checked))
    if ('login' in obtained) {
      this.save(obtained.login)
      this.#note({ works: true })
    }
    return obtained
  }

  async #signIn(attempt: Borrower): Promise<Obtained> {
    const { profile } = this
    const { script } = this.#settings
    if (!script) throw new Error('`login: per-test` needs a `signin` function in the Proofrun config.')
    // Noted first, so that no other worker tries again even if this one dies: repeated tries lock accounts.
    this.#refuse(noLoginFailure(profile, 'The worker process that was signing in ended unexpectedly.'))
    const check = (login: Login): Promise<LoginCheck> => this.#check(attempt, login)
    const outcome = await runScript(attempt, script, { isOwn: profile.login === 'per-test', check })
    attempt.host.stopSignal.throwIfAborted()
    if ('failure' in outcome) return this.#refuse(noLoginFailure(profile, firstLine(outcome.failure.message)))
    this.#note({})
    return outcome
  }

  #check({ host, variant }: Borrower, login: Login): Promise<LoginCheck> {
    const checking = variant.browsers
      .obtain()
      .then((browser) =>
        checkBehindGate(host, this.profile.id, (options) =>
          checkLogin(browser, this.profile, login, options),
        ),
      )
    return abortable(checking, host.stopSignal)
  }

  #alone<Value>({ host }: Borrower, work: (findings: Findings) => Promise<Value>): Promise<Value> {
    return host.locks.hold(`login ${this.profile.id}`, { signal: host.stopSignal }, () =>
      work(existsSync(this.#findingsFile) ? (readJson(this.#findingsFile) as Findings) : {}),
    )
  }

  #note(findings: Findings): void {
    writeAtomically(this.#findingsFile, JSON.stringify(findings))
  }

  #refuse(failure: Failure): Obtained {
    this.#note({ failure })
    return { failure }
  }
}
