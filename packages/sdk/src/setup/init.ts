import path from 'node:path'
import { relativePath, usageError } from '@proofrun/results'
import picomatch from 'picomatch'
import type { RunnerName } from '../project/runner-names.ts'
import { loadConfig } from '../project/project.ts'
import { placeOf } from '../project/root.ts'
import { type FileChange, save } from './files.ts'
import { MCP_FILE, planMcp, skills } from './generated/agents.ts'
import { presentStarters } from './generated/present.ts'
import { type Generated, isStamped, stamped, stateOf } from './generated/stamp.ts'
import { FIRST_TEST, firstTest, starterConfig } from './generated/starters.ts'
import { workflow, workflowFile } from './generated/workflow.ts'
import { languageOf } from './language.ts'
import { addCommand, installedIn, layoutOf } from './layout.ts'
import { runCommand } from './run-command.ts'
import { chooseRunner, versionFault } from './runner/find.ts'
import { planWiring, takeStep } from './runner/wire.ts'
import { testFilesIn } from './test-files.ts'

export interface InitOptions {
  runner?: RunnerName
  /** Also writes a GitHub Actions workflow. */
  github?: boolean
  /** Also installs the MCP entry and the skills. */
  skills?: boolean
  /** Rewrites generated files that are out of date and were not edited. */
  update?: boolean
  /** Generated files to write whatever they hold, from the root or absolute. */
  force?: string[]
}

export interface Initialised {
  root: string
  runner: { name: RunnerName; version: string }
  /** False while the runner's config needs the line that its entry in `files` gives. */
  wired: boolean
  files: FileChange[]
  notes: string[]
  next: string
}

function write(root: string, generated: Generated, update: boolean, isForced: boolean): FileChange {
  const { file } = generated
  const state = stateOf(root, generated)
  if (state === 'current') return { file, action: 'unchanged' }
  if (state === 'missing' || isForced || (state === 'outdated' && update)) {
    save(path.join(root, file), stamped(generated))
    return { file, action: state === 'missing' ? 'created' : state === 'outdated' ? 'updated' : 'replaced' }
  }
  if (state === 'outdated') return { file, action: 'kept', note: 'out of date; --update rewrites it' }
  return { file, action: 'kept', note: `it is yours; --force ${file} replaces it` }
}

/** Sets a project up for a first run. All that can be refused is refused before anything is written. */
export async function init(root: string, options: InitOptions = {}): Promise<Initialised> {
  const { update = false } = options
  const layout = layoutOf(root)
  const runner = chooseRunner(layout, options.runner)
  if (runner.partOf) return init(runner.partOf, options)
  const fault = versionFault(layout, runner)
  if (fault?.isTooOld) throw usageError(`${fault.message} Upgrade with: ${fault.fix}`)
  if (!installedIn(root, 'proofrun')) {
    throw usageError(
      `Proofrun is not installed in ${root}, so the runner's config could not import it. Install it with: ${addCommand(layout, '<its tarball or git URL>')}`,
    )
  }

  const language = await languageOf(layout, runner.name)
  const present = presentStarters(layout)
  const config = present.config ?? starterConfig(layout, `proofrun.config.${language.extension}`)
  const test = present.test ?? firstTest(layout, `${FIRST_TEST}.${language.extension}`)
  const allSkills = skills(root)

  const forced = (options.force ?? []).map((file) => relativePath(root, path.resolve(root, file)))
  const known = [config.file, test.file, workflowFile(layout), MCP_FILE]
  const unknown = forced.find(
    (file) => !known.includes(file) && !allSkills.some((skill) => skill.file === file),
  )
  if (unknown !== undefined)
    throw usageError(
      `--force takes a file that init generates, and "${unknown}" is none. They are ${known.join(', ')} and the skills.`,
    )
  const isWanted = (file: string, isAsked = false): boolean =>
    isAsked || forced.includes(file) || (update && isStamped(path.join(root, file)))

  const notes = fault ? [fault.message] : []
  // A broken config is for `doctor` to report.
  const settings = await loadConfig(placeOf(root).configFile).catch(() => loadConfig(undefined))
  const { testMatch } = settings
  const isMatched = !testMatch || picomatch(testMatch)(test.file)
  const hasTests = (await testFilesIn(root, testMatch)).length > 0
  if (!hasTests && !isMatched)
    notes.push(`No first test was written, because testMatch does not cover ${test.file}.`)
  const wantsTest = isWanted(test.file, !!present.test || (!hasTests && isMatched))
  if (language.reason && !present.config) notes.push(language.reason)

  const extras = [
    ...(isWanted(workflowFile(layout), options.github) ? [await workflow(layout)] : []),
    ...allSkills.filter(({ file }) => isWanted(file, options.skills)),
  ]
  const wiring = planWiring(layout, runner, {
    config: config.file,
    vitest: `vitest.config.${language.vitestConfig}`,
  })
  const mcp = isWanted(MCP_FILE, options.skills) ? [planMcp(root, forced.includes(MCP_FILE))] : []

  const generate = (each: Generated): FileChange => write(root, each, update, forced.includes(each.file))
  const files = [
    ...[config, ...(wantsTest ? [test] : [])].map(generate),
    ...wiring.map((step) => takeStep(root, step)),
    ...extras.map(generate),
    ...mcp.map((step) => takeStep(root, step)),
  ]
  const wired = wiring.every(({ action }) => action !== 'manual')
  const next = wired ? await runCommand(root, settings, options.runner) : 'npx proofrun doctor'
  return { root, runner: { name: runner.name, version: runner.version }, wired, files, notes, next }
}
