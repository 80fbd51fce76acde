import type { Failure } from '@proofrun/results'
import { type Profile, PROFILES_FILE } from '../file.ts'
import type { Refusal } from './verdict.ts'

const signIn = ({ id }: Profile): string => `Sign in with: npx proofrun signin ${id}`
const skip = ({ id }: Profile): string =>
  `Or leave the profile out: --skip-profile ${id} (PROOFRUN_SKIP_PROFILE=${id})`

function setupFailure(profile: Profile, problem: string, remedy: string): Failure {
  return { class: 'setup_failed', message: [problem, remedy, skip(profile)].join('\n') }
}

/** Why a profile's tests cannot run. */
export function refusalFailure(profile: Profile, { state, reason }: Refusal): Failure {
  const { id, account } = profile
  const texts: Record<Refusal['state'], [problem: string, remedy: string]> = {
    signed_out: [`The profile "${id}" is not signed in as ${account}: ${reason}.`, signIn(profile)],
    check_wrong: [
      `The login check of the profile "${id}" is itself wrong, and says nothing about the login: ${reason}.`,
      `Correct sessionCheckPath or sessionCheck in ${PROFILES_FILE}. If it is then signed out: npx proofrun signin ${id}`,
    ],
    unreachable: [
      `The login of the profile "${id}" could not be checked: ${reason}.`,
      `Check that ${profile.baseURL} is up. If it is then signed out: npx proofrun signin ${id}`,
    ],
  }
  return setupFailure(profile, ...texts[state])
}

/** `problem` is a whole sentence. */
export function noLoginFailure(profile: Profile, problem: string): Failure {
  return setupFailure(profile, `The profile "${profile.id}" has no login. ${problem}`, signIn(profile))
}

/** Goes before the test's own failure, which stays: the lapse is its likely cause, not a proven one. */
export function expiryNote(profile: Profile, reason: string): string {
  const hint = `If a test signs out, or the app's tokens work only once, set \`login\` in ${PROFILES_FILE}.`
  return [
    `The session expired during the run, so the profile "${profile.id}" is no longer signed in: ${reason}.`,
    signIn(profile),
    ...(profile.login === 'in-turn' ? [] : [hint]),
  ].join('\n')
}
