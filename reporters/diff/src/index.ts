import { existsSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import {
  diffRuns,
  readRun,
  type Reporter,
  type Result,
  type Run,
  runFolders,
  usageError,
  writeAtomically,
} from '@proofrun/results'
import { diffMarkdown, diffText } from './format.ts'

export { diffMarkdown, diffText }

export interface DiffOptions {
  /** A run folder from the project root, a run id, or `latest` for the environment's last finished run. */
  against: string
  /** Goes on when there is no such run, as on a pipeline's first day. Always so for `latest`. */
  optional?: boolean
}

/** The newest first, so that only one is read as a rule. A damaged run is no baseline. */
function previousOf({ dir, result }: Run): Result | undefined {
  const finished = runFolders(path.dirname(path.dirname(dir))).flatMap((folder) => {
    const endedAt = statSync(path.join(folder, 'result.json'), { throwIfNoEntry: false })?.mtimeMs
    return endedAt === undefined || folder === dir ? [] : { folder, endedAt }
  })
  for (const { folder } of finished.toSorted((a, b) => b.endedAt - a.endedAt)) {
    try {
      const earlier = readRun(folder).result
      if (earlier.selection.env === result.selection.env && earlier.files.length > 0) return earlier
    } catch {
      continue
    }
  }
  return undefined
}

function baselineOf(run: Run & { root: string }, { against, optional }: DiffOptions): Result | undefined {
  if (against === 'latest') return previousOf(run)
  const folder = [path.resolve(run.root, against), path.join(run.dir, '..', against)].find((each) =>
    existsSync(each),
  )
  if (!folder && optional) return undefined
  if (!folder)
    throw usageError(
      `There is no run folder or run id "${against}". Set \`optional: true\` if it may be missing.`,
    )
  // `.proofrun/latest` has already moved on to this run.
  return realpathSync(folder) === realpathSync(run.dir) ? previousOf(run) : readRun(folder).result
}

/**
 * Prints what changed against another run, and writes it to `diff.md` and `diff.json` in the run folder.
 *
 * @example
 * reporters: [junit(), html(), diff({ against: 'main-run', optional: true })]
 */
export function diff(options: DiffOptions): Reporter {
  if (typeof (options as Partial<DiffOptions> | undefined)?.against !== 'string' || !options.against)
    throw usageError("diff() needs a run to compare with, as in diff({ against: 'latest' }).")
  return {
    name: 'diff',
    onEnd(run): void {
      const baseline = baselineOf(run, options)
      const changes = baseline && diffRuns(baseline, run.result)
      const none = 'There is no earlier run to compare with.'
      writeAtomically(path.join(run.dir, 'diff.md'), `${changes ? diffMarkdown(changes) : none}\n`)
      writeAtomically(path.join(run.dir, 'diff.json'), `${JSON.stringify(changes ?? null, undefined, 2)}\n`)
      // Not stdout, which may carry the runner's JSON.
      process.stderr.write(`\n${changes ? diffText(changes) : none}\n`)
    },
  }
}
