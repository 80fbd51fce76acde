import { type Profile, readLogin } from '@proofrun/profiles'
import { isProofrunError } from '@proofrun/results'
import { loginProjectAt } from './project.ts'
import { exemptionOf, type ProfileStatus } from './status.ts'

export interface SavedLogin extends Pick<ProfileStatus, 'id' | 'reason'> {
  /** Whether a `saved` one still works is for `loginStatus` to find. */
  state: ProfileStatus['state'] | 'saved'
  savedAt?: string
}

function storedState(root: string, profile: Profile): Omit<SavedLogin, 'id'> {
  try {
    const stored = readLogin(root, profile)
    if (stored.state === 'saved') return { state: 'saved', savedAt: stored.savedAt }
    return stored.state === 'missing' ? { state: 'none_saved' } : { state: 'damaged', reason: stored.reason }
  } catch (error) {
    if (!isProofrunError(error)) throw error
    return { state: 'damaged', reason: error.message }
  }
}

/** What is on disk for each profile. No app is contacted. */
export async function savedLogins(root: string): Promise<SavedLogin[]> {
  const project = await loginProjectAt(root)
  return project.profiles.map((profile) => ({
    id: profile.id,
    ...(exemptionOf(profile, project) ?? storedState(project.root, profile)),
  }))
}
