import { messageOf, relativePath } from '@proofrun/results'
import { signIn } from '@proofrun/sdk/logins'
import type { Site } from './site.tsx'

/** A window in which a person signs in, and what has become of it. */
export interface Signin {
  phase: 'opening' | 'waiting' | 'checking' | 'saved' | 'failed' | 'cancelled'
  /** Where the window opened, and once it is saved, the login's file. */
  place?: string
  problem?: string
  /** Does what the card in the window does. */
  save?(this: void): void
  cancel(this: void): Promise<void>
}

export const isOpen = ({ phase }: Signin): boolean => ['opening', 'waiting', 'checking'].includes(phase)

export function beginSignin(site: Site, id: string): Signin {
  const cancelling = new AbortController()
  const signin: Signin = {
    phase: 'opening',
    cancel() {
      cancelling.abort()
      return ended
    },
  }
  const change = (to: Partial<Signin>): void => void Object.assign(signin, to)
  const ended = site.track(
    signIn(site.root, id, {
      signal: AbortSignal.any([site.signal, cancelling.signal]),
      onOpen: ({ url, save }) => change({ phase: 'waiting', place: url, save }),
      onChecking: () => change({ phase: 'checking', problem: undefined }),
      onProblem: (problem) => change({ phase: 'waiting', problem }),
    }).then(
      ({ file }) =>
        change(
          file === undefined
            ? { phase: 'cancelled', problem: undefined }
            : { phase: 'saved', place: relativePath(site.root, file) },
        ),
      (error: unknown) => change({ phase: 'failed', problem: messageOf(error) }),
    ),
  )
  return signin
}
