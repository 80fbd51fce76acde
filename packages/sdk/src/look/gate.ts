import type { RequestCheck } from '@proofrun/core'
import { gateExtension, type Login, type Profile } from '@proofrun/profiles'
import { isProofrunError, ProofrunError } from '@proofrun/results'
import { loginFor } from '../logins/explore.ts'
import type { LoginProject } from '../logins/project.ts'
import type { Workspace } from '../logins/workspace.ts'

/** The gate of a read-only run. */
export function readOnlyCheck(
  { config }: LoginProject,
  profile: Profile,
  onStopped: (request: string) => void,
): RequestCheck {
  const { gate } = gateExtension(
    { env: profile.env, selected: [profile], leftOut: [], all: [profile], isProtected: true },
    { readOnly: true, readOnlyRequests: config.readOnlyRequests },
  )
  return (request) => {
    const stopped = gate!(request, { profile: profile.id, senders: [] })
    if (stopped) onStopped(`${request.method} ${request.url}`)
    return !stopped
  }
}

export async function loginBehindGate(
  workspace: Workspace,
  project: LoginProject,
  profile: Profile,
  onProblem: (message: string) => void,
): Promise<Login | undefined> {
  let stopped: string | undefined
  const check = readOnlyCheck(project, profile, (request) => (stopped ??= request.split('?', 1)[0]))
  return loginFor(workspace, profile, onProblem, check).catch((error: unknown) => {
    if (stopped === undefined || !isProofrunError(error)) throw error
    const hint = `The write gate stopped ${project.secrets.mask(stopped)}. If the login needs that, add it to readOnlyRequests.`
    throw new ProofrunError(error.failureClass, `${error.message}\n${hint}`)
  })
}
