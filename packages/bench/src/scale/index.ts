import { parseArgs } from 'node:util'
import { chosen, countOf } from '../harness/arguments.ts'
import { median, printMachine, printTable, times } from '../harness/figures.ts'
import { withInstallation } from '../harness/installation.ts'
import type { Measured } from '../harness/measure.ts'
import { Project, type Tool, TOOLS } from '../harness/project.ts'
import { browserSuite, plainSuite, type Reading, READINGS } from './suites.ts'

const INSPECTIONS = [['inspect'], ['inspect', '--test', '0']]

async function inspect(project: Project, args: string[]): Promise<[seconds: number, peakMB: number]> {
  const runs: Measured[] = []
  while (runs.length < 3) runs.push(await project.cli(args))
  return [median(runs.map(({ seconds }) => seconds)), median(runs.map(({ peakMB }) => peakMB))]
}

/** A run and its inspection, at one size and at ten times that. */
async function growth(folder: string, tool: Tool, tests: number): Promise<void> {
  const sizes = [tests, tests * 10]
  const columns: number[][] = []
  for (const size of sizes) {
    const project = new Project(folder, { tool, config: { workers: 2 } }, plainSuite(size))
    const { seconds, cpuSeconds, peakMB } = await project.run()
    console.error(`${size} tests: ${seconds.toFixed(1)} s`)
    const column = [seconds, cpuSeconds, peakMB]
    for (const args of INSPECTIONS) column.push(...(await inspect(project, args)))
    columns.push(column)
  }
  const names = [
    ...['s', 'CPU s', 'peak MB'].map((unit) => `Run, ${unit}`),
    ...INSPECTIONS.flatMap((args) => ['s', 'peak MB'].map((unit) => `\`${args.join(' ')}\`, ${unit}`)),
  ]
  printTable(`${TOOLS[tool].name}, 2 workers, no browser.`, [
    ['Measure', ...sizes.map((size) => `${size.toLocaleString('en')} tests`), 'Growth'],
    ...names.map((name, row) => {
      const [small, large] = columns.map((column) => column[row]!)
      const digits = name.endsWith('MB') ? 0 : 2
      return [name, small!.toFixed(digits), large!.toFixed(digits), times(large! / small!)]
    }),
  ])
}

/** The memory of one worker as it goes through browser tests. */
async function worker(folder: string, tool: Tool, tests: number): Promise<void> {
  const project = new Project(folder, { tool, config: { workers: 1, overlap: 3 } }, browserSuite(tests))
  const { seconds } = await project.run()
  const lines = project.read(READINGS).trim().split('\n')
  const readings = lines.map((line) => JSON.parse(line) as Reading)
  if (new Set(readings.map(({ pid }) => pid)).size > 1) {
    throw new Error('The worker was replaced during the run, so its memory shows nothing.')
  }
  let done = 0
  printTable(`${TOOLS[tool].name}, 1 worker, overlap 3, in ${seconds.toFixed(0)} s.`, [
    ['Browser tests done', 'Heap, MB', 'RSS, MB'],
    ...readings.map((reading) => {
      done += reading.tests
      return [done.toLocaleString('en'), (reading.heapUsed / 1e6).toFixed(1), (reading.rss / 1e6).toFixed(0)]
    }),
  ])
}

const PARTS = { growth, worker }

/** How time and memory grow with the number of tests. `worker` is long, so it runs only when it is named. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { tests: { type: 'string', default: '1000' }, runner: { type: 'string', default: 'vitest' } },
  })
  const tests = countOf('--tests', values.tests)
  const [tool] = chosen<Tool>([values.runner], ['vitest', 'jest'])
  const parts = chosen<keyof typeof PARTS>(positionals, ['growth', 'worker'], ['growth'])
  printMachine()
  await withInstallation(async (folder) => {
    for (const part of parts) await PARTS[part](folder, tool!, tests)
  })
}
