import path from 'node:path'
import { createInterface, type Interface } from 'node:readline'
import { explore, loginStatus, signIn } from '@proofrun/sdk/logins'
import { lines, terminalText } from '@proofrun/terminal'
import type { Command } from 'commander'
import type { Context } from '../context.ts'
import { interruption } from '../interruption.ts'
import { runOption } from '../options.ts'
import { answer } from '../output.ts'
import { withProgress } from '../progress.ts'
import { statusText } from '../text/logins.ts'

interface Flags {
  browserPath?: string
}

const ID = 'the id of a profile in profiles.yaml'

async function runSignin(context: Context, id: string, flags: Flags): Promise<void> {
  const say = (text: string): void => context.print(terminalText(text))
  let input: Interface | undefined
  const { profile, file } = await signIn(context.root, id, {
    ...flags,
    signal: interruption(),
    hasTerminal: process.stdin.isTTY,
    onOpen({ profile: { account }, url, save }) {
      input = createInterface({ input: process.stdin }).on('line', save)
      say(`Opened ${url}
Sign in there as ${account}, then press "Save login" on the card, or Enter here.
Closing the window, or Ctrl+C, saves nothing.`)
    },
    onChecking: () => say('Checking the login…'),
    onProblem: say,
  }).finally(() => input?.close())

  if (file === undefined) {
    process.exitCode ??= 1
    return say(`Nothing was saved. To try again: npx proofrun signin ${id}`)
  }
  say(`The login works, and is saved in ${path.relative(context.cwd, file)}.
Next: npx proofrun run --env ${profile.env} --profile ${id}`)
}

function runExplore(context: Context, id: string, at: string | undefined, flags: Flags): Promise<void> {
  const say = (text: string): void => context.print(terminalText(text))
  return explore(context.root, id, {
    ...flags,
    path: at,
    signal: interruption(),
    onOpen: ({ profile: { account, env }, url, isProtected, downloads }) =>
      say(
        lines([
          `Opened ${url} ${account ? `as ${account}` : 'signed out'}`,
          isProtected && `This is ${env}, and no write gate applies: what you change there is changed.`,
          `Downloads go to ${downloads}. Close the window, or press Ctrl+C, to end.`,
        ]),
      ),
    onDownload: (file) => say(`Saved ${file}`),
    onProblem: (message) => context.warn(terminalText(message)),
  })
}

export function addLoginCommands(program: Command, context: Context): void {
  program
    .command('signin')
    .description('sign in to a profile in a browser window, and save the login')
    .argument('<id>', ID)
    .addOption(runOption('browserPath'))
    .action((id: string, flags: Flags) => runSignin(context, id, flags))

  program
    .command('status')
    .description("check each profile's saved login")
    .option('--env <name>', 'only the profiles of this environment')
    .option('--json', 'print JSON')
    .addOption(runOption('browserPath'))
    .action(async ({ json, ...flags }: Flags & { env?: string; json?: boolean }) => {
      const status = await withProgress('Checking logins', (onProgress) =>
        loginStatus(context.root, { ...flags, signal: interruption(), onProgress }),
      )
      if (status) answer(context, json, status, statusText)
    })

  program
    .command('explore')
    .description("open a browser window with a profile's login")
    .argument('<id>', ID)
    .argument('[path]', "where to start, in place of the profile's startPath")
    .addOption(runOption('browserPath'))
    .action((id: string, at: string | undefined, flags: Flags) => runExplore(context, id, at, flags))
}
