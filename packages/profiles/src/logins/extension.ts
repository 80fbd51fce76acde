import { type Attempt, type DriverContext, type Extension, LATE, within } from '@proofrun/core'
import { type FailureClass, messageOf } from '@proofrun/results'
import type { Profile } from '../file.ts'
import { expiryNote } from './advice.ts'
import { Keeper, type LoginSettings } from './keeper.ts'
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
  login: Login
  isUsed: boolean
  isHandedOn?: boolean
}

/** Starts the tests of each profile that has an account signed in. */
export function loginsExtension(profiles: Profile[], settings: LoginSettings): Extension {
  const keepers = new Map(
    profiles.flatMap((each) => (each.account ? [[each.id, new Keeper(each, settings)]] : [])),
  )
  if (keepers.size === 0) return {}
  const loans = new WeakMap<Attempt, Loan>()
  /** By profile. After a stop, `afterAll` hooks run in an attempt that was never admitted. */
  const latest = new Map<string, Loan>()
  const turns = new WeakMap<Attempt, () => void>()
  /** By the `storageState` that was made from them. */
  const origins = new WeakMap<object, Login>()
  const signedIn = new WeakSet<DriverContext>()

  /** Under `in-turn`, keeps the tokens as the test's browser has renewed them. */
  async function handOn(attempt: Attempt): Promise<void> {
    const loan = loans.get(attempt)
    if (!loan?.isUsed || loan.isHandedOn || !turns.has(attempt)) return
    loan.isHandedOn = true
    const capturing = captureFrom(attempt, loan.login, (context) => signedIn.has(context))
    // A browser that is lost or hung has nothing to give, and the test has been told so.
    const login = await within(
      CAPTURE_LIMIT_MS,
      capturing.catch(() => undefined),
    )
    if (login && login !== LATE) loan.keeper.save(login)
  }

  return {
    async admit(attempt) {
      const keeper = keepers.get(attempt.variant.profile)
      if (!keeper) return undefined
      try {
        if (keeper.profile.login === 'in-turn') turns.set(attempt, await keeper.takeTurn(attempt))
        const obtained = await keeper.obtain(attempt)
        if ('failure' in obtained) return obtained.failure
        loans.set(attempt, { keeper, login: obtained.login, isUsed: false })
        latest.set(keeper.profile.id, loans.get(attempt)!)
        return undefined
      } catch (error) {
        const isStopped = attempt.host.stopSignal.aborted
        return { class: isStopped ? 'interrupted' : 'setup_failed', message: messageOf(error) }
      }
    },
    contextOptions(options, attempt) {
      const loan = loans.get(attempt) ?? latest.get(attempt.variant.profile)
      if (!loan || attempt.test.setup || options.storageState !== undefined) return options
      if (!loan.isUsed)
        attempt.host.emit({ type: 'attempt.state', attemptId: attempt.id, startingState: 'login' })
      loan.isUsed = true
      const storageState = storageStateOf(loan.login)
      origins.set(storageState, loan.login)
      return { ...options, storageState }
    },
    async contextOpened(context, { storageState }) {
      const login = typeof storageState === 'object' && origins.get(storageState)
      if (!login) return
      signedIn.add(context)
      restoreSessionStorage(context, login)
    },
    async explain(failure, attempt) {
      const loan = loans.get(attempt)
      if (!loan?.isUsed || loan.keeper.profile.login === 'per-test' || UNRELATED.has(failure.class))
        return undefined
      await handOn(attempt)
      const lapse = await loan.keeper.findLapse(attempt)
      return lapse && expiryNote(loan.keeper.profile, lapse)
    },
    async ending(attempt) {
      try {
        await handOn(attempt)
      } finally {
        turns.get(attempt)?.()
      }
    },
  }
}
