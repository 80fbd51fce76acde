import { parseArgs } from 'node:util'
import { countOf } from '../harness/arguments.ts'
import { printMachine, printTable, quantile } from '../harness/figures.ts'
import { withInstallation } from '../harness/installation.ts'
import { Project, type Suite, type Tool, TOOLS } from '../harness/project.ts'
import { matcherSuite, pinSuite, TIMES } from './suites.ts'

async function rowsOf(folder: string, suite: Suite, tools: Tool[]): Promise<string[][]> {
  const rows = [['Tool', 'Median, ms', '90th percentile, ms', 'Longest, ms']]
  for (const tool of tools) {
    const project = new Project(folder, { tool, config: { workers: 1 } }, suite)
    await project.run()
    const times = JSON.parse(project.read(TIMES)) as number[]
    rows.push([TOOLS[tool].name, ...[0.5, 0.9, 1].map((share) => quantile(times, share).toFixed(0))])
  }
  return rows
}

/** How long a test waits for what has already happened. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { samples: { type: 'string', default: '21' } } })
  const samples = countOf('--samples', values.samples)
  printMachine()
  await withInstallation(async (folder) => {
    printTable(
      `From a change of the DOM until \`toHaveText\` resolves. Samples: ${samples}.`,
      await rowsOf(folder, matcherSuite(samples), ['playwright', 'vitest', 'jest']),
    )
    printTable(
      `A pinned \`ai.check\` on a quiet page. Samples: ${samples}.`,
      await rowsOf(folder, pinSuite(samples), ['vitest', 'jest']),
    )
  })
}
