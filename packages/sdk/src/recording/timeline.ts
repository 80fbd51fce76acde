// Time is counted in ticks: frames of the finished video, from its start.

export const FRAME_RATE = 25
export const TICK_MS = 1000 / FRAME_RATE

/** From `tick` on, the video follows this tab. `painted` are the ticks at which it has a picture, in order. */
export interface Turn {
  tick: number
  tab: { number: number; painted: number[] }
}

/** A picture, and the tick from which the video shows it. */
export interface Shot {
  tick: number
  file: string
}

export const frameFile = (tab: number, tick: number): string => `${tab}-${tick}.jpg`

/**
 * The pictures of the video, from tick 0. A tab that has not painted when its turn comes shows its first picture
 * early. A turn too short for a tick is left out, unless it is the tab's first.
 */
export function shotsOf(turns: Turn[]): Shot[] {
  const shots: Shot[] = []
  const shown = new Map<Turn['tab'], number>()
  const filmed = turns.filter(({ tab }) => tab.painted.length > 0)
  let start = 0
  for (const [index, { tab }] of filmed.entries()) {
    const end = Math.max(filmed[index + 1]?.tick ?? Infinity, shown.has(tab) ? start : start + 1)
    if (end === start) continue
    let at = shown.get(tab) ?? 0
    const next = (): number => tab.painted[at + 1] ?? Infinity
    while (next() <= start) at++
    shots.push({ tick: start, file: frameFile(tab.number, tab.painted[at]!) })
    for (; next() < end; at++) shots.push({ tick: next(), file: frameFile(tab.number, next()) })
    shown.set(tab, at)
    start = end
  }
  return shots
}

/**
 * The script from which ffmpeg reads the pictures. Its filters run once for each entry, so the picture on show
 * is listed again at each of the `redraws`.
 */
export function playlistOf(shots: Shot[], redraws: number[], length: number): string {
  const files = new Map(shots.map(({ tick, file }) => [tick, file]))
  const ticks = [...new Set([...files.keys(), ...redraws, length - 1])]
    .filter((tick) => tick < length)
    .toSorted((a, b) => a - b)
  let file = ''
  const entries = ticks.map((tick, index) => {
    file = files.get(tick) ?? file
    return `file ${file}\nduration ${((ticks[index + 1] ?? length) - tick) / FRAME_RATE}\n`
  })
  return `ffconcat version 1.0\n${entries.join('')}`
}
