import { type Attempt, currentScope, inHookStep, type Page, runSetup } from '@proofrun/core'
import type { Failure } from '@proofrun/results'
import type { Profile } from '../file.ts'
import type { LoginCheck } from './check.ts'
import { captureFrom } from './state.ts'
import type { Login } from './store.ts'

/**
 * Signs in as the profile's account. End it with an assertion that waits for the signed-in page.
 *
 * @example
 * async signin({ page, profile }) {
 *   await page.goto('/login')
 *   await page.getByLabel('Email').fill(profile.account)
 *   await page.getByLabel('Password').fill(secret('PASSWORD'))
 *   await page.getByRole('button', { name: 'Sign in' }).click()
 *   await expect(page.getByRole('link', { name: 'Sign out' })).toBeVisible()
 * }
 */
export type Signin = (fixtures: { page: Page; profile: Profile & { account: string } }) => unknown

/** An attempt, with the variant that needs the login: its own, or an app's. */
export type Borrower = Pick<Attempt, 'host' | 'test' | 'variant'>

export interface Script {
  signin: Signin
  /** The config file, from the project root. */
  file: string
}

async function verified(attempt: Attempt, check: (login: Login) => Promise<LoginCheck>): Promise<Login> {
  const first = await captureFrom(attempt)
  if (!first) throw new Error('The signin function left no page open, so there is no login to keep.')
  let outcome = await check(first)
  if (outcome.state === 'signed_out') {
    // A script that ends with its click returns before the app has answered.
    const second = await captureFrom(attempt)
    if (second && JSON.stringify(second) !== JSON.stringify(first)) outcome = await check(second)
  }
  if (outcome.state === 'signed_in') return outcome.login
  const finding = outcome.state === 'signed_out' ? 'is still signed out' : 'could not be checked'
  throw new Error(`The signin function ended, but the browser ${finding}: ${outcome.reason}.`)
}

/** Runs the config's `signin` for the test that `needing` is an attempt at, and checks what came of it. */
export async function runScript(
  needing: Borrower,
  { signin, file }: Script,
  { isOwn, check }: { isOwn: boolean; check: (login: Login) => Promise<LoginCheck> },
): Promise<{ login: Login } | { failure: Failure }> {
  const {
    test,
    variant: { profile },
  } = needing
  const name = isOwn
    ? `signin${profile === test.profile ? '' : ` [${profile}]`} for ${test.testId}`
    : `signin [${profile}]`
  const location = { file, line: 1, column: 1 }
  let login: Login | undefined
  const { failure } = await runSetup(needing, {
    identity: { testId: `${file} > ${name}`, name, file, location, describePath: [], profile },
    name: 'Signing in',
    needs: ['page', 'profile'],
    async run(fixtures, attempt) {
      await signin(fixtures as Parameters<Signin>[0])
      const { part } = currentScope('signin')
      login = await inHookStep({ title: 'Check the login' }, () => part.untimed(verified(attempt, check)))
    },
  })
  return failure ? { failure } : { login: login! }
}
