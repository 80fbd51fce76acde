import path from 'node:path'
import {
  DOCUMENT_KINDS,
  type DocumentKind,
  inspectCommand,
  readDocument,
  usageError,
} from '@proofrun/results'
import { caseOf, type OpenRun, openRun, overviewOf, testOf } from '@proofrun/sdk/runs'
import { documentText, overviewText, terminalText, testText } from '@proofrun/terminal'
import { type Command, Option } from 'commander'
import type { Context } from '../context.ts'
import { copyArtifact } from '../copy-artifact.ts'
import { runArgument, wholeNumber } from '../options.ts'
import { jsonText } from '../output.ts'

interface InspectOptions {
  json?: boolean
  overview?: boolean
  case?: string
  test?: string
  attempt?: number
  step?: number
  kind?: DocumentKind
  artifact?: string
  out?: string
}

/** One answer in its two forms. */
interface Answer {
  json: unknown
  text(): string
  changed: string[]
}

const NEEDS: [option: keyof InspectOptions, needs: keyof InspectOptions, example: string][] = [
  ['kind', 'test', '--test 0 --kind console'],
  ['attempt', 'test', '--test 0 --attempt 0'],
  ['step', 'kind', '--test 0 --step 1 --kind variables'],
  ['artifact', 'out', '--artifact <sha> --out page.png'],
  ['out', 'artifact', '--artifact <sha> --out page.png'],
]

export function addInspectCommand(program: Command, context: Context): void {
  program
    .command('inspect')
    .description('show a run, one of its tests, or a piece of evidence')
    .addArgument(runArgument())
    .option('--json', 'print JSON')
    .addOption(
      new Option('--overview', 'with --json: only the verdict and what did not pass').conflicts([
        'test',
        'case',
        'artifact',
      ]),
    )
    .option('--test <n|id>', 'one test, by its number (from 0) or its id')
    .addOption(new Option('--case <id>', 'only the tests of this case').conflicts(['test', 'artifact']))
    .option('--attempt <n>', 'an earlier attempt of the test (from 0)', wholeNumber(0))
    .addOption(new Option('--kind <kind>', "one kind of the test's evidence").choices(DOCUMENT_KINDS))
    .option('--step <n>', 'only the evidence of this step (from 0)', wholeNumber(0))
    .addOption(
      new Option('--artifact <sha>', 'an image or file to copy, by the start of its hash').conflicts('kind'),
    )
    .option('--out <file>', 'where to copy it; never overwritten')
    .action((name: string, options: InspectOptions) => inspect(name, options, context))
}

async function inspect(name: string, options: InspectOptions, context: Context): Promise<void> {
  for (const [option, needs, example] of NEEDS) {
    if (options[option] !== undefined && options[needs] === undefined) {
      throw usageError(`--${option} needs --${needs}, as in: npx proofrun inspect ${example}`)
    }
  }
  const answer = answerOf(await openRun(name, context), options, context)
  if (!options.json) return context.print(answer.text())
  for (const file of answer.changed) context.warn(terminalText(`${file} has changed since this run.`))
  context.print(jsonText(answer.json))
}

function answerOf(run: OpenRun, options: InspectOptions, { cwd, color }: Context): Answer {
  const { result, name, changed } = run
  if (options.artifact !== undefined && options.out !== undefined) {
    const out = path.resolve(cwd, options.out)
    const artifact = copyArtifact(run.dir, options.artifact, out)
    const text = `Copied ${artifact} to ${out}\n\nNext: ${inspectCommand(name)}`
    return { json: { artifact, out }, text: () => terminalText(text), changed: [] }
  }
  if (options.test !== undefined) return testAnswer(run, options.test, options, color)
  if (options.case !== undefined) {
    const json = caseOf(run, options.case)
    const only = json.tests.map(({ index }) => index)
    return { json, text: () => overviewText(result, { name, color, changed }, only), changed }
  }
  const json = options.overview ? overviewOf(run) : result
  return { json, text: () => overviewText(result, { name, color, changed }), changed }
}

function testAnswer(run: OpenRun, testName: string, options: InspectOptions, color: boolean): Answer {
  const { index, test, attempt } = testOf(run, testName, options.attempt)
  const changed = run.changed.filter((file) => file === test.file)
  const view = { name: run.name, color, changed, index, attempt: options.attempt }
  if (options.kind) {
    const document = readDocument(run, attempt, options.kind, options.step)
    return { json: document, text: () => documentText(document, view), changed }
  }
  const text = (): string => {
    const documents = DOCUMENT_KINDS.map((kind) => readDocument(run, attempt, kind))
    return testText(test, documents, view)
  }
  return { json: attempt, text, changed }
}
