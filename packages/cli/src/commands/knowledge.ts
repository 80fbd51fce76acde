import { usageError } from '@proofrun/results'
import {
  changeKnowledge,
  type Decision,
  diffBuild,
  explainBriefs,
  KINDS,
  knowledgeOfRun,
  listRecords,
  type RecordFilter,
  showGates,
  showRecord,
  STATUSES,
} from '@proofrun/sdk/knowledge'
import { openRun } from '@proofrun/sdk/runs'
import { type Command, Option } from 'commander'
import type { Context } from '../context.ts'
import { runArgument, wholeNumber } from '../options.ts'
import { answer } from '../output.ts'
import { runText, whyText } from '../text/knowledge-runs.ts'
import { decidedText, diffText, gatesText, listText, showText } from '../text/knowledge.ts'

type Json<Options = object> = Options & { json?: boolean }
type Change<Options = object> = Json<Options & { operationId?: string }>
type MarkOptions = Change<{
  helpful?: boolean
  harmful?: boolean
  record?: string
  test?: string
  reason?: string
}>

const RECORD = "a record's id, or the start of it"
const BUILD = 'a tag, a git revision or "latest"'

export function addKnowledgeCommand(program: Command, context: Context): void {
  const knowledge = program.command('knowledge').description('review and decide on what runs have learned')
  const { root } = context
  const command = (name: string, description: string): Command =>
    knowledge.command(name).description(description).option('--json', 'print JSON')
  const changing = (name: string, description: string): Command =>
    command(name, description).option(
      '--operation-id <id>',
      'a name for this change, which makes it safe to repeat',
    )
  const change = async (json: boolean | undefined, decision: Decision): Promise<void> =>
    answer(context, json, await changeKnowledge(root, decision), decidedText)

  command('list', 'list the records')
    .option('--product <name>', 'only those that apply to this product')
    .option('--scope <screen>', 'only those of this screen, or with "product" those of no screen')
    .addOption(new Option('--kind <kind>', 'only this kind').choices(KINDS))
    .addOption(new Option('--status <status>', 'only this status').choices(STATUSES))
    .option('--build <build>', `only those valid at this build: ${BUILD}`)
    .option('--unresolved', 'only open questions and held records')
    .action(({ json, ...filter }: Json<RecordFilter>) =>
      answer(context, json, listRecords(root, filter), listText),
    )

  command('show', 'show a record with its provenance, trust and history')
    .argument('<record>', RECORD)
    .action((record: string, { json }: Json) => answer(context, json, showRecord(root, record), showText))

  command('gates', 'show which gates records have passed, and what holds them')
    .argument('[record]', RECORD)
    .action((record: string | undefined, { json }: Json) =>
      answer(context, json, showGates(root, record), gatesText),
    )

  command('diff', 'show what was learned, activated, superseded or held at a build')
    .argument('[build]', BUILD, 'latest')
    .option('--since <build>', 'also at every build after this one')
    .action((build: string, { json, since }: Json<{ since?: string }>) =>
      answer(context, json, diffBuild(root, build, { since }), diffText),
    )

  command('why', "show what a step's briefs served and cut")
    .addArgument(runArgument())
    .requiredOption('--test <n|id>', 'the test, by its number (from 0) or its id')
    .option('--step <n>', 'one ai.act step (from 0)', wholeNumber(0))
    .option('--attempt <n>', 'an earlier attempt of the test (from 0)', wholeNumber(0))
    .action(
      async (name: string, { json, ...where }: Json<{ test: string; step?: number; attempt?: number }>) => {
        const run = await openRun(name, context)
        answer(context, json, explainBriefs(run.result, where), (briefs) => whyText(briefs, run.name))
      },
    )

  command('run', 'show what a run used and learned')
    .addArgument(runArgument())
    .action(async (name: string, { json }: Json) => {
      const run = await openRun(name, context)
      answer(context, json, knowledgeOfRun(root, run.result), (report) => runText(report, run.name))
    })

  changing('accept', 'make a record active, and lift its hold (gate 3)')
    .argument('<record>', RECORD)
    .option('--reason <text>', 'for the receipt')
    .action((record: string, { json, ...rest }: Change<{ reason?: string }>) =>
      change(json, { type: 'accept', record, ...rest }),
    )

  changing('reject', 'deprecate a record, so that it is neither served nor learned again')
    .argument('<record>', RECORD)
    .requiredOption('--reason <text>', 'why')
    .action((record: string, { json, ...rest }: Change<{ reason: string }>) =>
      change(json, { type: 'reject', record, ...rest }),
    )

  changing('forget', "delete a learned record's files; a later run may learn it afresh")
    .argument('<record>', RECORD)
    .action((record: string, { json, ...rest }: Change) => change(json, { type: 'forget', record, ...rest }))

  changing('mark', 'count the records that a run was served as helpful or harmful')
    .addArgument(runArgument())
    .addOption(new Option('--helpful', 'they helped').conflicts('harmful'))
    .option('--harmful', 'they misled')
    .option('--record <record>', 'only this record')
    .option('--test <n|id>', 'only those that this test was served')
    .option('--reason <text>', 'why')
    .action(async (name: string, { json, helpful, harmful, ...rest }: MarkOptions) => {
      if (!helpful && !harmful) throw usageError('Say how the records did, with --helpful or --harmful.')
      const { result } = await openRun(name, context)
      await change(json, { type: 'mark', result, outcome: helpful ? 'helpful' : 'harmful', ...rest })
    })
}
