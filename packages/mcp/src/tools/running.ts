import { setTimeout as sleep } from 'node:timers/promises'
import { plural, readRun, testsOf, usageError } from '@proofrun/results'
import { type Job, type JobSettings, startJob } from '@proofrun/sdk/jobs'
import { PINS_MODES } from '@proofrun/sdk/project'
import { openProjectRun } from '@proofrun/sdk/runs'
import { z } from 'zod'
import type { Work } from '../session.ts'
import { envInput, nameInput, runIdInput, runnerInput, tool } from '../tool.ts'
import { beginAndWait, waitFor, waitInput } from '../waiting.ts'
import { overviewAnswer } from './reading.ts'

const POLL_MS = 500
const OUTPUT_LIMIT = 4000

const names = z.array(nameInput).min(1).max(200).optional()

function progressOf(dir: string | undefined): string {
  if (dir === undefined) return 'Starting the runner'
  try {
    const { result } = readRun(dir)
    return `${plural(testsOf(result).length, 'test')} ended so far, of which ${result.counts.passed} passed`
  } catch {
    // Its first event may not be written yet.
    return 'Starting the run'
  }
}

function runWork(root: string, settings: JobSettings): Work {
  let job: Job | undefined
  return {
    runId: () => job?.state().runId,
    progress: () => progressOf(job?.state().dir),
    async run(signal) {
      job = startJob(root, { ...settings, signal })
      const { runId, error, exitCode, output } = await job.ended
      if (runId === undefined && !output.trim()) throw usageError(error!)
      const printed = output.slice(-OUTPUT_LIMIT)
      if (runId === undefined)
        return { data: { error, output: printed }, refused: true, notes: ['No run began.'] }
      const run = await openProjectRun(root, runId)
      const answer = overviewAnswer(run)
      if (exitCode === 0 || run.result.exitCode !== 0) return answer
      // A green overview must not hide it.
      const data = { ...(answer.data as object), runner: { exitCode, output: printed } }
      return { data, refused: true, notes: ['This run passed, but the runner failed: see "runner".'] }
    },
  }
}

export const start_run = tool({
  title: 'Run tests',
  guide:
    'With no arguments it runs them all. It answers as get_overview does, or with status "running" after waitSeconds: then call wait_for_run. One run goes at a time. Tests that write to a protected environment do not run, and no baseline is written: only a person can allow those.',
  destructive: true,
  openWorld: true,
  input: {
    files: names.describe('E2e files, from the project root'),
    grep: nameInput.optional().describe("A regular expression over each test's id and tags"),
    lastFailed: z.boolean().optional().describe('Only tests that did not pass in the last run'),
    env: envInput,
    profile: names.describe('Only these profile ids'),
    skipProfile: names,
    profileTag: names,
    loggedIn: z.boolean().optional().describe('Only profiles that have a saved login, or need none'),
    target: names.describe("Only these of the config's targets"),
    suite: names,
    tag: names,
    readOnly: z.boolean().optional().describe('Leave out tests that write, and stop any other write'),
    pins: z
      .enum(PINS_MODES)
      .optional()
      .describe('"frozen" replays pins and writes none; "off" asks the model every time'),
    runner: runnerInput,
    waitSeconds: waitInput,
  },
  answer({ waitSeconds, readOnly, ...settings }, call) {
    // False must not lift a PROOFRUN_READ_ONLY that a person gave the server.
    return beginAndWait(runWork(call.root, { ...settings, ...(readOnly && { readOnly }) }), waitSeconds, call)
  },
})

export const wait_for_run = tool({
  title: 'Wait for a run',
  guide:
    'Call it when start_run or write_test answered with status "running". It gives the answer that they would have given, or "running" again after waitSeconds.',
  input: {
    run: runIdInput.optional().describe('By default, what this server began last'),
    stop: z.boolean().optional().describe('End it as Ctrl+C would, letting tests clean up'),
    waitSeconds: waitInput,
  },
  async answer({ run: name, stop, waitSeconds }, call) {
    const { root, session, signal } = call
    const { task } = session
    if (task && (name === undefined || name === task.runId() || (name === 'latest' && !task.isOver))) {
      if (stop) task.stop()
      return waitFor(task, waitSeconds, call)
    }
    let run = await openProjectRun(root, name)
    if (stop && run.result.status === 'running')
      throw usageError(
        'This server did not start that run, so it cannot stop it: call wait_for_run without "stop".',
      )
    call.report(() => progressOf(run.dir))
    const end = Date.now() + waitSeconds * 1000
    while (run.result.status === 'running' && Date.now() < end && !signal.aborted) {
      await sleep(POLL_MS)
      run = await openProjectRun(root, run.name)
    }
    return overviewAnswer(run)
  },
})
