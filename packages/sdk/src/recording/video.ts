import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { type Attempt, epochNow, LATE, type Session, showsSecret, type Tab, within } from '@proofrun/core'
import { errorCode, type Gap, messageOf, type Recording, saveArtifact } from '@proofrun/results'
import { Camera } from './camera.ts'
import { BAR_HEIGHT, type Caption } from './captions.ts'
import { encode } from './ffmpeg.ts'
import { gapOf, Missing, withheld } from './gaps.ts'
import { FRAME_RATE, frameFile, shotsOf, TICK_MS, type Turn } from './timeline.ts'

const DISK_LIMIT_GB = 2
const ANSWER_LIMIT_MS = 10_000
/** Short, since the page may be hung and the video can do without. */
const STILL_LIMIT_MS = 3000
/** The last picture stays for a moment, so that it can be seen. */
const HOLD_TICKS = FRAME_RATE

export interface VideoSettings {
  ffmpeg: string
  stepText: boolean
  recordSecrets: boolean
}

type Reel = Turn['tab'] & { camera: Camera; stop(): void }

/** The video of one attempt. Pictures go to a folder as they come, and are encoded only by `keep`. */
export class Video {
  readonly #attempt: Attempt
  readonly #folder: string
  readonly #settings: VideoSettings
  readonly #startedAt = epochNow()
  readonly #reels = new Map<Tab, Reel>()
  readonly #turns: Turn[] = []
  readonly #captions: Caption[] = []
  readonly #finished = new Set<Reel>()
  #firstPicture: Promise<unknown> | undefined
  #endTick = 0
  #bytes = 0
  /** Why later pictures were not written. */
  #cut: Missing | undefined
  #problem: Error | undefined
  #sawSecret = false
  #unsearched = false
  #looking: Promise<unknown> | undefined

  constructor(attempt: Attempt, folder: string, settings: VideoSettings) {
    this.#attempt = attempt
    this.#folder = folder
    this.#settings = settings
  }

  caption(text: Omit<Caption, 'tick'>): void {
    this.#captions.push({ ...text, tick: this.#tickAt(epochNow()) })
  }

  /** The video turns to a page that has just opened or is about to be used. Gives what a command must wait for. */
  follow(tab: Tab): Promise<unknown> | undefined {
    const reel = this.#reels.get(tab) ?? this.#load(tab)
    if (this.#turns.at(-1)?.tab !== reel) this.#turns.push({ tick: this.#tickAt(epochNow()), tab: reel })
    // However short the test, it has one picture.
    if (this.#reels.size > 1 || reel.painted.length > 0) return undefined
    return (this.#firstPicture ??= within(
      ANSWER_LIMIT_MS,
      reel.camera.ready.then((problem) => (this.#problem = problem)),
    ))
  }

  /** A video cannot be masked, so its pages are searched. Undefined when there is nothing to find. */
  lookForSecrets({ afresh = false } = {}): Promise<unknown> | undefined {
    if (this.#sawSecret || this.#settings.recordSecrets || this.#attempt.host.secrets.isEmpty)
      return undefined
    // A search that is under way may have read the page before it changed.
    if (this.#looking) return afresh ? this.#looking.then(() => this.lookForSecrets()) : this.#looking
    const looks = [...this.#reels.keys()].map(async (tab) => {
      if (await showsSecret(tab).catch(() => false)) this.#sawSecret = true
    })
    // A page that does not answer is waited for once, not before each command.
    const all = Promise.all(looks).finally(() => (this.#looking = undefined))
    return (this.#looking = within(ANSWER_LIMIT_MS, all))
  }

  /** Stops filming the pages of a context, or all. A page may not have painted its last state, so it is asked. */
  async finish(session?: Session): Promise<void> {
    const reels = [...this.#reels].filter(
      ([tab, reel]) => (session ?? tab.session) === tab.session && !this.#finished.has(reel),
    )
    if (reels.length === 0) return
    this.#endTick = this.#tickAt(epochNow())
    for (const [, reel] of reels) this.#finished.add(reel)
    const current = reels.find(([, reel]) => reel === this.#turns.at(-1)!.tab)
    const options = { type: 'jpeg', scale: 'css', caret: 'initial', timeout: STILL_LIMIT_MS } as const
    const taken = current?.[0].driver!.screenshot(undefined, { ...options, mask: [] }).catch(() => undefined)
    const [still, search] = await Promise.all([
      // The driver's own limit does not hold on a page that is hung.
      taken && within(STILL_LIMIT_MS, taken),
      this.lookForSecrets({ afresh: true }),
    ])
    for (const [, reel] of reels) reel.stop()
    if (search === LATE) this.#unsearched = true
    if (still && still !== LATE) this.#write(current![1], still, this.#endTick)
  }

  async keep(gaps: Gap[]): Promise<Recording> {
    if (this.#sawSecret) throw withheld('video', 'a page showed a secret')
    if (this.#unsearched) throw withheld('video', 'a page did not answer the search for secrets')
    const shots = shotsOf(this.#turns)
    if (shots.length === 0 || this.#problem instanceof Missing)
      throw this.#problem ?? this.#cut ?? new Error('the browser gave no picture of the page.')
    const { runDir, stopSignal } = this.#attempt.host
    const { size } = [...this.#reels.values()][0]!.camera
    const length = Math.max(this.#cut ? 0 : this.#endTick, shots.at(-1)!.tick) + HOLD_TICKS
    const footage = { folder: this.#folder, shots, size, length }
    let captions = this.#settings.stepText ? this.#captions : undefined
    const { ffmpeg } = this.#settings
    const video = await encode(ffmpeg, { ...footage, captions }, stopSignal).catch((error: unknown) => {
      if (!captions || !(error instanceof Missing) || !error.message.includes('No such filter')) throw error
      captions = undefined
      const message =
        'The video has no step text, because this ffmpeg lacks libass. Install a build that has it.'
      gaps.push({ kind: 'video', reason: 'no_step_text', message })
      return encode(ffmpeg, { ...footage, captions }, stopSignal)
    })
    if (this.#cut) gaps.push(gapOf('video', this.#cut))
    return {
      kind: 'video',
      path: saveArtifact(runDir, video, 'mp4'),
      startMs: this.#startedAt - this.#attempt.startedAt,
      durationMs: length * TICK_MS,
      width: size.width,
      height: size.height + (captions ? BAR_HEIGHT : 0),
    }
  }

  #tickAt(time: number): number {
    return Math.max(0, Math.floor((time - this.#startedAt) / TICK_MS))
  }

  #load(tab: Tab): Reel {
    const reel: Reel = { number: this.#reels.size, painted: [], camera: Camera.of(tab), stop() {} }
    this.#reels.set(tab, reel)
    reel.stop = reel.camera.watch((jpeg, time) =>
      this.#write(reel, jpeg, this.#tickAt(Math.min(time, epochNow()))),
    )
    return reel
  }

  /** A later picture within one tick replaces the earlier. */
  #write({ number, painted }: Reel, jpeg: Buffer, at: number): void {
    if (this.#cut) return
    const tick = Math.max(at, painted.at(-1) ?? 0)
    const isNew = tick !== painted.at(-1)
    try {
      if (isNew && (this.#bytes += jpeg.length) > DISK_LIMIT_GB * 2 ** 30)
        throw new Error(`its pictures passed ${DISK_LIMIT_GB} GB. Split the test.`)
      if (painted.length === 0) mkdirSync(this.#folder, { recursive: true })
      writeFileSync(path.join(this.#folder, frameFile(number, tick)), jpeg)
      if (isNew) painted.push(tick)
    } catch (error) {
      this.#cut = new Missing('truncated', `The video ends early: ${errorCode(error) ?? messageOf(error)}`)
    }
  }
}
