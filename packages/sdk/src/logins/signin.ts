import { LATE, within } from '@proofrun/core'
import { captureLogin, type Profile, readLogin, readProfiles, writeLogin } from '@proofrun/profiles'
import { firstLine, messageOf, usageError } from '@proofrun/results'
import { addCard } from './card.ts'
import { loginProjectAt, profileNamed } from './project.ts'
import { verify } from './verify.ts'
import { openWindow, requireScreen, type Window } from './window.ts'
import { Workspace, type WorkspaceOptions } from './workspace.ts'

const CAPTURE_LIMIT_MS = 60_000

const PROBLEMS = {
  signed_out: (reason: string) => `Not signed in yet: ${reason}. Finish signing in, then save again.`,
  check_wrong: (reason: string) =>
    `The login cannot be verified: ${reason}. Correct sessionCheckPath or sessionCheck in profiles.yaml, then save again.`,
  unreachable: (reason: string) => `The login cannot be verified: ${reason}. Try again.`,
}

export interface SigninOptions extends WorkspaceOptions {
  /** Whether Enter in a terminal calls `save`, which the card then mentions. */
  hasTerminal?: boolean
  /** The window is open. `save` does what the card's button does. */
  onOpen?(opened: { profile: Profile; url: string; save(this: void): void }): void
  onChecking?(): void
  /** A check failed. The window stays open. */
  onProblem?(message: string): void
}

type Attempt = { file: string } | { problem: string }

async function trySaving(workspace: Workspace, window: Window, opened: Profile): Promise<Attempt> {
  const { root } = workspace.project
  // Read again, so that correcting the check does not cost another login.
  const now = (await readProfiles(root))?.find(({ id }) => id === opened.id) ?? opened
  const profile = { ...now, baseURL: opened.baseURL }
  const login = await within(CAPTURE_LIMIT_MS, captureLogin(window.context, window.pages()))
  if (login === LATE)
    return { problem: 'A page does not answer. Close any dialog it shows, then save again.' }
  const verdict = await verify(workspace, profile, login)
  if (verdict.state !== 'signed_in') return { problem: PROBLEMS[verdict.state](verdict.reason) }
  workspace.signal.throwIfAborted()
  return { file: writeLogin(root, profile, verdict.login) }
}

/**
 * Opens a window in which a person signs in, and saves the login once it is verified. There is no `file` if they
 * closed the window, or the signal aborted, before that.
 */
export async function signIn(
  root: string,
  id: string,
  options: SigninOptions = {},
): Promise<{ profile: Profile; file?: string }> {
  const project = await loginProjectAt(root)
  const profile = profileNamed(id, project)
  if (!profile.account) {
    throw usageError(
      `The profile "${id}" has no account, so it runs signed out. To give it a login, set its \`account\` in profiles.yaml.`,
    )
  }
  // Throws for the file of a later release, which must not be replaced.
  readLogin(project.root, profile)
  const workspace = new Workspace(project, options)
  requireScreen(workspace)

  let file: string | undefined
  await workspace.run(async () => {
    await workspace.serve(profile)
    const window = await openWindow(workspace, { onClosed: () => workspace.end() })
    // Presses during a check are dropped: they find nothing waiting.
    let press: (() => void) | undefined
    const nextPress = (): Promise<void> => new Promise((resolve) => (press = resolve))
    const save = (): void => press?.()
    let pressed = nextPress()
    const card = await addCard(window.context, profile, save, options.hasTerminal)
    const url = profile.baseURL + (profile.startPath ?? '/')
    await window.visit(url)
    workspace.signal.throwIfAborted()
    options.onOpen?.({ profile, url, save })

    for (;;) {
      await pressed
      card({ checking: true, problem: undefined })
      options.onChecking?.()
      const attempt = await trySaving(workspace, window, profile).catch((error: unknown): Attempt => ({
        problem: `The login was not saved: ${firstLine(messageOf(error))}`,
      }))
      if ('file' in attempt) return void (file = attempt.file)
      workspace.signal.throwIfAborted()
      const problem = project.secrets.mask(attempt.problem)
      pressed = nextPress()
      card({ checking: false, problem })
      options.onProblem?.(problem)
    }
  })
  return { profile, file }
}
