import type { RequestCheck } from '@proofrun/core'
import {
  checkLogin,
  type Login,
  type LoginCheck,
  type Profile,
  readLogin,
  writeLogin,
} from '@proofrun/profiles'
import type { Workspace } from './workspace.ts'

const NOBODY: Login = { cookies: [], origins: [], sessionStorage: [] }

export type Verdict = LoginCheck | { state: 'missing' | 'unusable'; reason: string }

async function check(
  workspace: Workspace,
  profile: Profile,
  login: Login,
  mayLeave?: RequestCheck,
): Promise<LoginCheck> {
  const { use, timeouts } = workspace.project.config
  await workspace.serve(profile)
  return checkLogin(await workspace.hiddenBrowser(), profile, login, {
    use: mayLeave ? { ...use, serviceWorkers: 'block' } : use,
    mayLeave,
    navigationMs: timeouts.navigation,
  })
}

/** A check that a stranger passes says nothing about a login. */
async function flawOfCheck(
  workspace: Workspace,
  profile: Profile,
  mayLeave?: RequestCheck,
): Promise<LoginCheck | undefined> {
  if ((await check(workspace, profile, NOBODY, mayLeave)).state !== 'signed_in') return undefined
  return { state: 'check_wrong', reason: 'the check passes without a login too' }
}

/** The check's own flaw is looked for first, because checking a login can use up its refresh token. */
export async function verify(
  workspace: Workspace,
  profile: Profile,
  login: Login,
  mayLeave?: RequestCheck,
): Promise<LoginCheck> {
  return (await flawOfCheck(workspace, profile, mayLeave)) ?? check(workspace, profile, login, mayLeave)
}

/** Keeps the tokens that the app renews meanwhile, unless another login has been saved since. */
export async function verifySaved(
  workspace: Workspace,
  profile: Profile,
  mayLeave?: RequestCheck,
): Promise<Verdict> {
  const { root } = workspace.project
  const stored = readLogin(root, profile)
  if (stored.state !== 'saved') return stored
  const verdict = await verify(workspace, profile, stored.login, mayLeave)
  const now = readLogin(root, profile)
  if (verdict.state === 'signed_in' && now.state === 'saved' && now.savedAt === stored.savedAt)
    writeLogin(root, profile, verdict.login)
  return verdict
}
