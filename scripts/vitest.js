import path from 'node:path'
import { announce, programOf, run } from './process.js'

/**
 * Runs projects of `vitest.config.ts`. With `TEST_RESULTS_DIR` set, it also leaves a JSON report there.
 * @param {string} name
 * @param {string[]} projects
 * @param {{ args?: string[], node?: string, env?: NodeJS.ProcessEnv }} [options]
 */
export function runProjects(name, projects, { args = [], node, env } = {}) {
  const folder = process.env.TEST_RESULTS_DIR
  const report = folder
    ? ['--reporter=default', '--reporter=json', `--outputFile.json=${path.resolve(folder, `${name}.json`)}`]
    : []
  const chosen = args.some((arg) => arg.startsWith('--project')) ? [] : projects
  announce(`Testing: ${name}`)
  return run(
    [
      ...programOf('vitest', { node }),
      'run',
      ...chosen.map((each) => `--project=${each}`),
      ...report,
      ...args,
    ],
    { env },
  )
}
