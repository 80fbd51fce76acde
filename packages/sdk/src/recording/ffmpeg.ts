import { execFile } from 'node:child_process'
import { readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { promisify } from 'node:util'
import { abortable, LATE, type Size, within } from '@proofrun/core'
import { errorCode, firstLine, formatDuration, messageOf } from '@proofrun/results'
import { BAR_HEIGHT, type Caption, subtitlesOf } from './captions.ts'
import { Missing } from './gaps.ts'
import { FRAME_RATE, playlistOf, type Shot, TICK_MS } from './timeline.ts'

const BASE_LIMIT_MS = 120_000
/** A run that was told to stop waits for its workers only a little longer than their clean-up may take. */
const STOP_LIMIT_MS = 4000
export const FFMPEG_ADVICE =
  'Install ffmpeg with libx264 (apt-get install ffmpeg, brew install ffmpeg), or name it in PROOFRUN_FFMPEG_PATH.'

export interface Footage {
  /** Holds the pictures. */
  folder: string
  shots: Shot[]
  captions: Caption[] | undefined
  size: Size
  /** In ticks. */
  length: number
}

/** Nothing that a test wrote is in the command: ffmpeg reads it from files with fixed names. */
function argumentsFor({ size: { width, height }, captions, length }: Footage): string[] {
  const filters = [
    `scale=${width}:${height}:force_original_aspect_ratio=decrease:out_range=tv`,
    'format=yuv420p',
    `pad=${width}:${height + (captions ? BAR_HEIGHT : 0)}:(ow-iw)/2:0`,
    'setsar=1',
    ...(captions ? ['ass=steps.ass'] : []),
  ]
  return [
    '-nostdin -y -loglevel error -f concat -i frames.txt',
    `-vf ${filters.join()} -r ${FRAME_RATE} -frames:v ${length}`,
    '-c:v libx264 -preset superfast -crf 25 -threads 2 -colorspace smpte170m -movflags +faststart video.mp4',
  ].flatMap((part) => part.split(' '))
}

function explain(error: unknown): Missing {
  if (errorCode(error) === 'ENOENT')
    return new Missing('no_ffmpeg', `No video was kept, because ffmpeg was not found. ${FFMPEG_ADVICE}`)
  const said = (error as { stderr?: string }).stderr?.trim().replace(/^\[.*? @ \w+\] /, '')
  const cause = said ? firstLine(said) : `it ended with ${errorCode(error) ?? firstLine(messageOf(error))}`
  return new Missing('failed', `No video was kept, because ffmpeg failed (${cause}). ${FFMPEG_ADVICE}`)
}

/** H.264 in MP4 with 4:2:0 colour, which is what every current browser plays. */
export async function encode(program: string, footage: Footage, stop: AbortSignal): Promise<Buffer> {
  const { folder, shots, captions, size, length } = footage
  const redraws = captions?.map(({ tick }) => tick) ?? []
  await writeFile(path.join(folder, 'frames.txt'), playlistOf(shots, redraws, length))
  if (captions) await writeFile(path.join(folder, 'steps.ass'), subtitlesOf(captions, size, length))

  const running = promisify(execFile)(program, argumentsFor(footage), { cwd: folder, windowsHide: true })
  const ended = running.then(() => undefined, explain)
  const limitMs = BASE_LIMIT_MS + length * TICK_MS
  const problem = await within(
    limitMs,
    abortable(ended, stop).catch(() => within(STOP_LIMIT_MS, ended)),
  )
  if (problem === undefined) return readFile(path.join(folder, 'video.mp4'))
  if (problem !== LATE) throw problem
  running.child.kill('SIGKILL')
  const when = stop.aborted ? 'when the run was stopped' : `after ${formatDuration(limitMs)}`
  throw new Missing('failed', `No video was kept, because ffmpeg had not finished ${when}.`)
}
