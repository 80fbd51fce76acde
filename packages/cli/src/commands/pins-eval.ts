import { ProofrunError } from '@proofrun/results'
import { scoreProjectJudge } from '@proofrun/sdk/pins'
import type { Command } from 'commander'
import type { Context } from '../context.ts'
import { wholeNumber } from '../options.ts'
import { answer } from '../output.ts'
import { withProgress } from '../progress.ts'
import { scoreText } from '../text/pins-eval.ts'

export function addPinsEvalCommand(pins: Command, context: Context): void {
  pins
    .command('eval')
    .description('score the configured model on claims whose truth is known, at one call each')
    .option('--json', 'print JSON, with every answer')
    .option('--limit <n>', 'ask at most this many questions', wholeNumber(1))
    .action(async ({ json, limit }: { json?: boolean; limit?: number }) => {
      const score = await withProgress('Asking the model', (onProgress) =>
        scoreProjectJudge(context.root, { limit, onProgress }),
      )
      // What was paid for before the judge fell silent is still worth reading.
      if (score.error === undefined || score.errors.count < score.asked.count)
        answer(context, json, score, scoreText)
      if (score.error !== undefined)
        throw new ProofrunError('evaluation_error', `The scoring stopped. ${score.error}`)
    })
}
