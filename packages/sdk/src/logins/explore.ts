import type { Download, RequestCheck } from '@proofrun/core'
import { type Login, type Profile, readLogin } from '@proofrun/profiles'
import { firstLine, messageOf, ProofrunError, usageError } from '@proofrun/results'
import { downloadsFolder, keepDownload } from './downloads.ts'
import { isProtected, loginProjectAt, profileNamed } from './project.ts'
import { verifySaved } from './verify.ts'
import { openWindow, requireScreen } from './window.ts'
import { Workspace, type WorkspaceOptions } from './workspace.ts'

export interface ExploreOptions extends WorkspaceOptions {
  /** A path on the profile's site. Its `startPath` by default. */
  path?: string
  onOpen?(opened: { profile: Profile; url: string; isProtected: boolean; downloads: string }): void
  onDownload?(file: string): void
  /** Something went wrong that does not close the window. */
  onProblem?(message: string): void
}

function addressOf({ id, baseURL, startPath = '/' }: Profile, path: string = startPath): string {
  if (!baseURL) throw usageError('There is no app to open. Set baseURL in the Proofrun config.')
  const url = URL.canParse(path, baseURL) ? new URL(path, baseURL) : undefined
  if (url?.origin === new URL(baseURL).origin) return url.href
  throw usageError(`"${path}" is not on ${baseURL}, the site of "${id}". Give a path such as /orders.`)
}

/** The saved login of a profile that needs one. It is refused if it is known not to work. */
export async function loginFor(
  workspace: Workspace,
  profile: Profile,
  onProblem: (message: string) => void,
  mayLeave?: RequestCheck,
): Promise<Login | undefined> {
  if (!profile.account) return undefined
  const verdict = await verifySaved(workspace, profile, mayLeave)
  if (verdict.state === 'signed_in') return verdict.login
  const reason = workspace.project.secrets.mask(verdict.reason)
  const stored = readLogin(workspace.project.root, profile)
  if (stored.state !== 'saved' || verdict.state === 'signed_out') {
    throw new ProofrunError(
      'setup_failed',
      `The profile "${profile.id}" is not signed in: ${reason}. Run: npx proofrun signin ${profile.id}`,
    )
  }
  // Looking around is how a person finds out what the check should be.
  onProblem(`The login could not be verified: ${reason}.`)
  return stored.login
}

/** Opens a window with the profile's login, and resolves when it is closed and its downloads are saved. */
export async function explore(root: string, id: string, options: ExploreOptions = {}): Promise<void> {
  const project = await loginProjectAt(root)
  const profile = profileNamed(id, project)
  const url = addressOf(profile, options.path)
  const workspace = new Workspace(project, options)
  requireScreen(workspace)

  const downloads = downloadsFolder()
  const saving: Promise<void>[] = []
  async function save(download: Download): Promise<void> {
    const name = download.suggestedFilename()
    try {
      const file = await keepDownload(await download.path(), downloads, name)
      options.onDownload?.(file)
    } catch (error) {
      options.onProblem?.(`The download of ${name} was not saved: ${firstLine(messageOf(error))}`)
    }
  }

  await workspace.run(async () => {
    await workspace.serve(profile)
    const window = await openWindow(workspace, {
      login: await loginFor(workspace, profile, (problem) => options.onProblem?.(problem)),
      onPage: (page) => page.on?.('download', (download) => saving.push(save(download as Download))),
      // The browser deletes its downloads when it stops.
      onClosed: () => void Promise.all(saving).then(() => workspace.end()),
    })
    await window.visit(url)
    options.onOpen?.({ profile, url, isProtected: isProtected(profile, project), downloads })
    await new Promise(() => {})
  })
}
