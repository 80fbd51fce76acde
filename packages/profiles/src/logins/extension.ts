import { type Attempt, type DriverContext, type Extension, LATE, type Variant, within } from '@proofrun/core'
import { type Failure, type FailureClass, messageOf } from '@proofrun/results'
import type { Profile } from '../file.ts'
import { expiryNote } from './advice.ts'
import { Keeper, type LoginSettings } from './keeper.ts'
import type { Borrower } from './script.ts'
import { captureFrom, restoreSessionStorage, storageStateOf } from './state.ts'
import type { Login } from './store.ts'

const CAPTURE_LIMIT_MS = 30_000
/** Failures that being signed out cannot explain. */
const UNRELATED = new Set<FailureClass>([
  'usage',
  'unsupported',
  'interrupted',
  'session_lost',
  'no_assertions',
  'not_awaited',
])

/** An attempt's use of a login. */
interface Loan {
  keeper: Keeper
  borrower: Borrower
  login: Login
  isUsed: boolean
  isHandedOn?: boolean
}

const wantsLogin = ({ app }: Variant): boolean => app?.hasProfile ?? true

/** An app's login is made and checked at its profile's address, as it is for that profile's own tests. */
function borrowerOf({ host, test }: Attempt, variant: Variant, { baseURL }: Profile): Borrower {
  return { host, test, variant: variant.app ? { ...variant, app: undefined, baseURL } : variant }
}

/** Starts the tests and apps of each profile that has an account signed in. */
export function loginsExtension(profiles: Profile[], settings: LoginSettings): Extension {
  const keepers = new Map(
    profiles.flatMap((each) => (each.account ? [[each.id, new Keeper(each, settings)]] : [])),
  )
  if (keepers.size === 0) return {}
  const loans = new WeakMap<Attempt, Loan[]>()
  /** By profile. After a stop, `afterAll` hooks run in an attempt that was never admitted. */
  const latest = new Map<string, Loan>()
  const turns = new WeakMap<Attempt, (() => void)[]>()
  const startedSignedIn = new WeakSet<Attempt>()
  /** By the `storageState` that was made from them. */
  const origins = new WeakMap<object, Loan>()
  const signedIn = new WeakMap<DriverContext, Keeper>()

  /** Under `in-turn`, keeps the tokens as the test's browser has renewed them. */
  async function handOn(attempt: Attempt, loan: Loan): Promise<void> {
    if (!loan.isUsed || loan.isHandedOn || loan.keeper.profile.login !== 'in-turn') return
    loan.isHandedOn = true
    const capturing = captureFrom(attempt, loan.login, (context) => signedIn.get(context) === loan.keeper)
    // A browser that is lost or hung has nothing to give, and the test has been told so.
    const login = await within(
      CAPTURE_LIMIT_MS,
      capturing.catch(() => undefined),
    )
    if (login && login !== LATE) loan.keeper.save(login)
  }

  async function lend(attempt: Attempt): Promise<Failure | undefined> {
    loans.set(attempt, [])
    turns.set(attempt, [])
    // Everyone takes turns in the keepers' order, so no two tests wait for each other.
    for (const [id, keeper] of keepers) {
      const variant = attempt.variants.find((each) => each.profile === id && wantsLogin(each))
      if (!variant) continue
      const borrower = borrowerOf(attempt, variant, keeper.profile)
      if (keeper.profile.login === 'in-turn') turns.get(attempt)!.push(await keeper.takeTurn(borrower))
      const obtained = await keeper.obtain(borrower)
      if ('failure' in obtained) return obtained.failure
      const loan = { keeper, borrower, login: obtained.login, isUsed: false }
      loans.get(attempt)!.push(loan)
      latest.set(id, loan)
    }
    return undefined
  }

  return {
    admit: (attempt) =>
      lend(attempt).catch((error: unknown): Failure => {
        const isStopped = attempt.host.stopSignal.aborted
        return { class: isStopped ? 'interrupted' : 'setup_failed', message: messageOf(error) }
      }),
    contextOptions(options, attempt, variant) {
      const loan =
        loans.get(attempt)?.find(({ keeper }) => keeper.profile.id === variant.profile) ??
        latest.get(variant.profile)
      if (!loan || !wantsLogin(variant) || attempt.test.setup || options.storageState !== undefined)
        return options
      if (!variant.app && !startedSignedIn.has(attempt)) {
        startedSignedIn.add(attempt)
        attempt.host.emit({ type: 'attempt.state', attemptId: attempt.id, startingState: 'login' })
      }
      loan.isUsed = true
      const storageState = storageStateOf(loan.login)
      origins.set(storageState, loan)
      return { ...options, storageState }
    },
    async contextOpened(context, { storageState }) {
      const loan = typeof storageState === 'object' && origins.get(storageState)
      if (!loan) return
      signedIn.set(context, loan.keeper)
      restoreSessionStorage(context, loan.login)
    },
    async explain(failure, attempt) {
      for (const loan of loans.get(attempt) ?? []) {
        if (!loan.isUsed || loan.keeper.profile.login === 'per-test' || UNRELATED.has(failure.class)) continue
        await handOn(attempt, loan)
        const lapse = await loan.keeper.findLapse(loan.borrower)
        if (lapse) return expiryNote(loan.keeper.profile, lapse)
      }
      return undefined
    },
    async beforeClose(attempt) {
      try {
        for (const loan of loans.get(attempt) ?? []) await handOn(attempt, loan)
      } finally {
        for (const release of turns.get(attempt) ?? []) release()
      }
    },
  }
}
