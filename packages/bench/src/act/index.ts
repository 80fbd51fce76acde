import { parseArgs } from 'node:util'
import { type Result, type TestResult, testsOf } from '@proofrun/results'
import { countOf } from '../harness/arguments.ts'
import { median, printMachine, printTable, quantile, times } from '../harness/figures.ts'
import { withInstallation } from '../harness/installation.ts'
import { Project, TOOLS } from '../harness/project.ts'
import { withShop } from '../harness/shop.ts'
import { actSuite } from './suite.ts'

/** The durations of one way's tests, by round. The first round launches the browser, and is left out. */
function timesOf(tests: TestResult[], way: string): number[] {
  return tests
    .filter(({ describePath: [group] }) => group!.startsWith(way))
    .slice(1)
    .map(({ durationMs }) => durationMs)
}

function figuresOf(result: Result): string[] {
  const acts = timesOf(testsOf(result), 'acts')
  const locators = timesOf(testsOf(result), 'locators')
  const ratios = acts.map((ms, round) => ms / locators[round]!)
  const middle = [0.25, 0.75].map((share) => quantile(ratios, share).toFixed(2))
  return [median(locators).toFixed(0), median(acts).toFixed(0), times(median(ratios)), middle.join('–')]
}

/** What it costs to write a test as `ai.act` steps, once they are pinned. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { rounds: { type: 'string', default: '20' } } })
  const rounds = countOf('--rounds', values.rounds)
  printMachine()
  const rows = [['Tool', 'Locators, ms', 'Replayed steps, ms', 'Ratio', 'Middle half of the ratios']]
  await withInstallation((folder) =>
    withShop(async (url) => {
      for (const tool of ['vitest', 'jest'] as const) {
        const project = new Project(folder, { tool, config: { workers: 1 } }, actSuite(rounds + 1, url))
        await project.run()
        const result = JSON.parse(project.read('.proofrun/latest/result.json')) as Result
        rows.push([TOOLS[tool].name, ...figuresOf(result)])
      }
    }),
  )
  printTable(`One test of the shop, written in two ways. Medians of ${rounds} rounds.`, rows)
}
