import type { Profile } from '@proofrun/profiles'
import type { Project } from '../project/project.ts'
import { unknownName } from '../project/unknown-name.ts'
import { isAllowed, loginProjectAt } from './project.ts'
import { verifySaved } from './verify.ts'
import { Workspace, type WorkspaceOptions } from './workspace.ts'

/** How many logins are checked at once. */
const WIDTH = 4

const STATES = {
  missing: 'none_saved',
  unusable: 'damaged',
  signed_in: 'signed_in',
  signed_out: 'expired',
  check_wrong: 'check_wrong',
  unreachable: 'unreachable',
} as const

export interface ProfileStatus {
  id: string
  env: string
  account?: string
  /** `not_allowed`: production, without `allowProduction`. It was not contacted. */
  state: (typeof STATES)[keyof typeof STATES] | 'none_needed' | 'not_allowed'
  /** What was seen, as a clause. */
  reason?: string
}

export interface LoginStatus {
  schemaVersion: 1
  profiles: ProfileStatus[]
  /** The most useful command to run now. */
  next: string
}

interface StatusOptions extends WorkspaceOptions {
  env?: string
  onProgress?(this: void, done: number, total: number): void
}

/** Why a profile has no saved login to look at. */
export function exemptionOf(
  profile: Profile,
  project: Project,
): Pick<ProfileStatus, 'state' | 'reason'> | undefined {
  if (!profile.account) return { state: 'none_needed' }
  if (profile.login === 'per-test') return { state: 'none_needed', reason: 'each test signs in by script' }
  if (isAllowed(profile, project)) return undefined
  return { state: 'not_allowed', reason: 'production needs allowProduction in the config' }
}

async function statusOf(workspace: Workspace, profile: Profile): Promise<ProfileStatus> {
  const { id, env, account } = profile
  const exemption = exemptionOf(profile, workspace.project)
  if (exemption) return { id, env, ...(account && { account }), ...exemption }
  const verdict = await verifySaved(workspace, profile)
  const status = { id, env, account, state: STATES[verdict.state] }
  if (verdict.state === 'signed_in' || verdict.state === 'missing') return status
  return { ...status, reason: workspace.project.secrets.mask(verdict.reason) }
}

function nextCommand(profiles: ProfileStatus[], { config }: Project, asked: string | undefined): string {
  const first = (...states: ProfileStatus['state'][]): ProfileStatus | undefined =>
    profiles.find(({ state }) => states.includes(state))
  const lacking = first('none_saved', 'expired', 'damaged')
  // With a script, a run gets the login itself.
  if (lacking && !config.signin) return `npx proofrun signin ${lacking.id}`
  const unchecked = first('check_wrong')
  if (unchecked) return `npx proofrun explore ${unchecked.id}`
  const down = first('unreachable')
  if (down) return `npx proofrun status --env ${down.env}`
  // Advice gets pasted, so it names a protected environment only to someone who did.
  const env = asked ?? profiles.find((profile) => config.unprotectedEnvs.includes(profile.env))?.env
  return `npx proofrun run --env ${env ?? '<name>'}`
}

/** Tries each saved login against its app. Undefined if the signal aborted. */
export async function loginStatus(
  root: string,
  { env, onProgress, ...options }: StatusOptions = {},
): Promise<LoginStatus | undefined> {
  const project = await loginProjectAt(root)
  const envs = project.profiles.map((profile) => profile.env)
  if (env !== undefined && !envs.includes(env)) throw unknownName('environment', env, envs)
  const chosen = project.profiles.filter((profile) => profile.env === (env ?? profile.env))
  const queue = chosen.entries()
  let done = 0

  const workspace = new Workspace(project, options)
  return workspace.run(async () => {
    const profiles: ProfileStatus[] = []
    const lane = async (): Promise<void> => {
      for (const [index, profile] of queue) {
        profiles[index] = await statusOf(workspace, profile)
        onProgress?.(++done, chosen.length)
      }
    }
    await Promise.all(Array.from({ length: WIDTH }, lane))
    return { schemaVersion: 1, profiles, next: nextCommand(profiles, project, env) }
  })
}
