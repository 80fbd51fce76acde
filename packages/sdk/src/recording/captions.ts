import type { Size } from '@proofrun/core'
import { TICK_MS } from './timeline.ts'

/** The text has a bar of its own under the page, so it covers nothing. */
export const BAR_HEIGHT = 56

export interface Caption {
  tick: number
  /** The titles of the enclosing `test.step` calls. */
  within: string[]
  title: string
}

const WORD_JOINER = '\u2060'

/** In a subtitle file braces hold commands, a backslash starts an escape, and a line break ends the entry. */
function plain(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll('\\', `\\${WORD_JOINER}`)
    .replace(/[{}]/g, '\\$&')
}

/** Half a tick early, so that rounding cannot move a caption to the next picture. */
function timeOf(tick: number): string {
  return new Date(Math.max(0, tick - 0.5) * TICK_MS).toISOString().slice(12, 22)
}

/** Subtitles in the ASS format, for a page of this size with the bar under it. */
export function subtitlesOf(captions: Caption[], { width, height }: Size, length: number): string {
  const events = captions.flatMap(({ tick, within, title }, index) => {
    const end = captions[index + 1]?.tick ?? length
    const line = (style: string, text: string): string =>
      `Dialogue: ${timeOf(tick)},${timeOf(end)},${style},${plain(text)}`
    return end > tick ? [line('Within', within.join(' › ')), line('Title', title)] : []
  })
  return [
    '[Script Info]',
    'ScriptType: v4.00+',
    `PlayResX: ${width}`,
    `PlayResY: ${height + BAR_HEIGHT}`,
    'WrapStyle: 2',
    '[V4+ Styles]',
    'Format: Name, Fontname, Fontsize, PrimaryColour, ScaleX, ScaleY, Alignment, MarginL, MarginV',
    'Style: Within,sans-serif,18,&H00B8B8B8,100,100,1,12,33',
    'Style: Title,sans-serif,22,&H00FFFFFF,100,100,1,12,7',
    '[Events]',
    'Format: Start, End, Style, Text',
    ...events,
    '',
  ].join('\n')
}
