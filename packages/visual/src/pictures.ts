import {
  type Call,
  Deadline,
  type ScreenshotOptions,
  sleep,
  takePicture,
  type Target,
  untilOne,
} from '@proofrun/core'
import { type FailureClass, isProofrunError, ProofrunError } from '@proofrun/results'

/** Two equal pictures this far apart are a stable one. */
const SPACING_MS = 100
/** However little time is left, a picture that was begun gets this long. */
const PICTURE_MS = 5000
/** What an action fails with. For an assertion they all mean that it does not hold. */
const UNMET = new Set<FailureClass>(['not_found', 'ambiguous', 'not_actionable', 'timeout'])

export interface Shot {
  picture: Buffer
  /** It equals the picture before it. */
  stable: boolean
}

/** Takes pictures until `done` or the deadline, and gives the last. There is always time for two. */
export async function watchPictures(
  target: Target,
  call: Call,
  { timeout, ...options }: ScreenshotOptions & { timeout: number },
  done: (shot: Shot) => boolean | Promise<boolean>,
): Promise<Shot> {
  const { tab, steps, label } = target
  await tab.open(call)
  const deadline = new Deadline(timeout)
  const take = async (): Promise<Buffer> => {
    try {
      if (steps) await untilOne({ tab, steps, label }, call, deadline)
      const limitMs = timeout === 0 ? 0 : Math.max(PICTURE_MS, deadline.timeout)
      return await takePicture(target, call, { ...options, type: 'png', timeout: limitMs })
    } catch (error) {
      if (call.signal.aborted || !isProofrunError(error) || !UNMET.has(error.failureClass)) throw error
      throw new ProofrunError('check_failed', error.message, error.details)
    }
  }

  for (let previous: Buffer | undefined; ;) {
    const picture = await take()
    const shot = { picture, stable: previous?.equals(picture) ?? false }
    if ((await done(shot)) || (previous && deadline.remainingMs === 0)) return shot
    previous = picture
    await sleep(SPACING_MS, call.signal)
  }
}
