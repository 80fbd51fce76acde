import { once } from 'node:events'
import type { Command } from 'commander'
import type { Context } from '../context.ts'
import { interruption } from '../interruption.ts'
import { wholeNumber } from '../options.ts'

export function addUiCommand(program: Command, context: Context): void {
  program
    .command('ui')
    .description('serve the web UI on 127.0.0.1: sign in, run tests, and review what they found')
    .option('--port <n>', 'the port; a free one by default', wholeNumber(0))
    .action(async ({ port }: { port?: number }) => {
      const { startUi } = await import('@proofrun/ui')
      const ui = await startUi(context.root, port)
      const signal = interruption()
      context.print(
        `Open ${ui.url}\nWhoever has this address can run tests and change the project. Ctrl+C stops the UI.`,
      )
      await once(signal, 'abort')
      if (ui.isBusy() && signal.reason !== 'SIGHUP') context.print('Stopping what was started here…')
      await ui.close()
      // The user's config runs in this process, and may have left a timer or a connection open.
      process.exit()
    })
}
