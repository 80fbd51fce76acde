import path from 'node:path'
import { type Attempt, type DriverContext, type Extension, findScope, type Session } from '@proofrun/core'
import type { ResolvedConfig } from '../project/config-schema.ts'
import type { RunOptions } from '../project/options.ts'
import { withheld } from './gaps.ts'
import { Recorder, type RecorderSettings } from './recorder.ts'
import { holdsLogin } from './trace.ts'

/** Videos and traces. When both are off it has no hooks. */
export function recordingExtension(
  { recording, trace, recordSecrets }: ResolvedConfig,
  { stepText = false, ffmpegPath }: RunOptions,
  { root, tempDir }: { root: string; tempDir: string },
): Extension {
  const video = recording === 'off' && stepText ? 'on' : recording
  if (video === 'off' && trace === 'off') return {}
  const recorders = new Map<Attempt, Recorder>()
  const signedIn = new WeakSet<DriverContext>()

  function refuseTrace(session: Session): Error | undefined {
    if (recordSecrets) return undefined
    if (signedIn.has(session.driver!))
      return withheld('trace', 'the test started from a saved login or HTTP credentials')
    const { browsers, host } = session
    // Its cookies may come of a secret that an earlier test or hook used.
    if (browsers.sharedContexts.has(session) && !host.secrets.isEmpty)
      return withheld('trace', 'secrets are declared and its browser context is shared between tests')
    return undefined
  }

  const ffmpeg = ffmpegPath === undefined ? 'ffmpeg' : path.resolve(root, ffmpegPath)
  const settings: RecorderSettings = {
    modes: { video, trace },
    ffmpeg,
    stepText,
    recordSecrets,
    tempDir,
    refuseTrace,
  }

  function recorderOf(attempt: Attempt): Recorder | undefined {
    if (attempt.hasEnded) return undefined
    if (!recorders.has(attempt)) recorders.set(attempt, new Recorder(attempt, settings))
    return recorders.get(attempt)
  }

  return {
    // Early, to hear of the steps that begin before there is a page.
    admit: async (attempt) => void recorderOf(attempt),
    async contextOpened(context, options) {
      if (holdsLogin(options)) signedIn.add(context)
    },
    pageOpened: (tab, attempt) => void recorderOf(attempt)?.pageOpened(tab),
    using: (session, tab, attempt) => recorderOf(attempt)?.using(session, tab),
    async contextClosing(session) {
      const finished = Promise.all([...recorders.values()].map((recorder) => recorder.finish(session)))
      // When it is the test that closes the context, this is not its time.
      await findScope()
        ?.part.untimed(finished)
        .catch(() => {})
      await finished
    },
    async afterOutcome(attempt, outcome) {
      await (recorders.get(attempt) ?? new Recorder(attempt, settings)).settle(outcome)
      recorders.delete(attempt)
    },
  }
}
