import { rm } from 'node:fs/promises'
import path from 'node:path'
import type { Attempt, Session, Tab } from '@proofrun/core'
import {
  evidenceStatusOf,
  type Gap,
  isProblem,
  type Outcome,
  type Recording,
  type RecordingKind,
} from '@proofrun/results'
import type { RecordingMode } from '../project/config.ts'
import type { Caption } from './captions.ts'
import { gapOf } from './gaps.ts'
import { Trace } from './trace.ts'
import { Video, type VideoSettings } from './video.ts'

type Modes = Record<RecordingKind, RecordingMode | 'required'>

export interface RecorderSettings extends VideoSettings {
  modes: Modes
  tempDir: string
  /** Why a context must not be traced. */
  refuseTrace(session: Session): Error | undefined
}

/** The video and the traces of one attempt. */
export class Recorder {
  readonly #attempt: Attempt
  readonly #settings: RecorderSettings
  readonly #modes: Modes
  readonly #folder: string
  readonly #traces = new Map<Session, Trace>()
  #video: Video | undefined
  #caption: Omit<Caption, 'tick'> | undefined

  constructor(attempt: Attempt, settings: RecorderSettings) {
    this.#attempt = attempt
    this.#settings = settings
    this.#folder = path.join(settings.tempDir, `recording-${attempt.id}`)
    const { modes } = settings
    // A sign-in is no test, and its trace would hold the login.
    this.#modes = attempt.test.setup
      ? { video: modes.video === 'off' ? 'off' : 'retain-on-failure', trace: 'off' }
      : modes
    if (settings.stepText) this.#followSteps()
  }

  pageOpened(tab: Tab): Promise<unknown> | undefined {
    if (!this.#records('video')) return undefined
    if (!this.#video) {
      this.#video = new Video(this.#attempt, this.#folder, this.#settings)
      if (this.#caption) this.#video.caption(this.#caption)
      this.#announce()
    }
    return this.#video.follow(tab)
  }

  using(session: Session, tab: Tab | undefined): Promise<unknown> | undefined {
    const firstPicture = tab && this.pageOpened(tab)
    if (this.#records('trace') && !this.#traces.has(session)) {
      const file = path.join(this.#folder, `trace-${this.#traces.size}.zip`)
      this.#traces.set(session, new Trace(session, this.#attempt, file, this.#settings.refuseTrace(session)))
      this.#announce()
    }
    const { usedSecret } = this.#attempt
    const looking = this.#video?.lookForSecrets({ afresh: usedSecret })
    // The next command may well clear a secret that was just typed, so then it waits for the search.
    const waits = [
      firstPicture,
      this.#traces.get(session)?.starting,
      usedSecret ? looking : undefined,
    ].filter((wait) => wait !== undefined)
    return waits.length > 0 ? Promise.all(waits) : undefined
  }

  /** Of one context, or of all. Traces end first, so that they do not list the video's last picture. */
  async finish(session?: Session): Promise<void> {
    const traces = [...this.#traces].filter(([traced]) => (session ?? traced) === traced)
    await Promise.all(traces.map(([, trace]) => trace.finish()))
    await this.#video?.finish(session)
  }

  /** Keeps what the modes ask for after this outcome, and records what is missing. */
  async settle({ status }: Outcome): Promise<void> {
    await this.finish()
    const recordings: Recording[] = []
    const gaps: Gap[] = []
    const keep = async (kind: RecordingKind, make: () => Promise<Recording>): Promise<void> => {
      if (this.#modes[kind] === 'retain-on-failure' && !isProblem(status)) return
      try {
        recordings.push(await make())
      } catch (error) {
        gaps.push(gapOf(kind, error))
      }
    }
    const video = this.#video
    if (video) await keep('video', () => video.keep(gaps))
    for (const trace of this.#traces.values())
      await keep('trace', () => trace.keep(this.#settings.recordSecrets))
    if (recordings.length > 0) this.#attempt.record({ recordings })
    this.#report(recordings.length > 0, gaps)
    // What cannot be removed now goes with the run's temporary folder.
    await rm(this.#folder, { recursive: true, force: true }).catch(() => {})
  }

  #records(kind: RecordingKind): boolean {
    const mode = this.#modes[kind]
    return mode !== 'off' && (mode !== 'on-retry' || this.#attempt.retry > 0)
  }

  #followSteps(): void {
    const paths = new Map<number | undefined, string[]>()
    this.#attempt.steps.onStart = ({ index, parent, kind, title }) => {
      const within = paths.get(parent) ?? []
      paths.set(index, kind === 'step' ? [...within, title] : within)
      this.#caption = { within, title }
      this.#video?.caption(this.#caption)
    }
  }

  /** What the result says if the worker never gets to say otherwise. */
  #announce(): void {
    const begun = (['video', 'trace'] as const).filter((kind) =>
      kind === 'video' ? this.#video : this.#traces.size > 0,
    )
    this.#report(
      false,
      begun.map((kind) => gapOf(kind, 'its worker did not get to save it.')),
    )
  }

  #report(keptAny: boolean, gaps: Gap[]): void {
    const distinct = [...new Map(gaps.map((gap) => [gap.message, gap])).values()]
    const marked = distinct.map((gap) =>
      this.#modes[gap.kind] === 'required' && gap.reason !== 'no_step_text'
        ? { ...gap, required: true }
        : gap,
    )
    const { host, id: attemptId } = this.#attempt
    host.emit({ type: 'attempt.evidence', attemptId, evidenceStatus: evidenceStatusOf(keptAny, marked) })
  }
}
