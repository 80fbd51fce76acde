import fc from 'fast-check'
import { expect, test } from 'vitest'
import { subtitlesOf } from './captions.ts'
import { FRAME_RATE, playlistOf, shotsOf } from './timeline.ts'

const SEEDED = { seed: 7, numRuns: 200 }
const ascending = (a: number, b: number): number => a - b

const anyTurns = fc
  .tuple(
    fc.array(fc.uniqueArray(fc.nat(60)), { minLength: 3, maxLength: 3 }),
    fc.array(fc.tuple(fc.nat(60), fc.nat(2)), { minLength: 1 }),
  )
  .map(([paints, turns]) => {
    const tabs = paints.map((painted, number) => ({ number, painted: painted.toSorted(ascending) }))
    return turns.toSorted(([a], [b]) => a - b).map(([tick, tab]) => ({ tick, tab: tabs[tab]! }))
  })

test('a tab that is returned to shows what it painted meanwhile', () => {
  const [first, second] = [
    { number: 0, painted: [2, 12, 14, 25] },
    { number: 1, painted: [13, 30] },
  ]
  const shots = shotsOf([
    { tick: 0, tab: first },
    { tick: 10, tab: second },
    { tick: 20, tab: first },
  ])
  expect(shots.map(({ tick, file }) => `${tick} ${file}`)).toEqual([
    '0 0-2.jpg',
    '10 1-13.jpg',
    '20 0-14.jpg',
    '25 0-25.jpg',
  ])
})

test('every tab that painted is shown, in the order of first use, and time only moves on', () => {
  fc.assert(
    fc.property(anyTurns, (turns) => {
      const shots = shotsOf(turns)
      const used = turns.filter(({ tab }) => tab.painted.length > 0).map(({ tab }) => tab.number)
      expect([...new Set(shots.map(({ file }) => parseInt(file)))]).toEqual([...new Set(used)])
      const ticks = shots.map(({ tick }) => tick)
      expect(ticks).toEqual([...new Set(ticks)].toSorted(ascending))
    }),
    SEEDED,
  )
})

test('a playlist lasts as long as the video, however it is redrawn', () => {
  fc.assert(
    fc.property(anyTurns, fc.array(fc.nat(200)), (turns, redraws) => {
      const shots = shotsOf(turns)
      fc.pre(shots.length > 0)
      const entries = [...playlistOf(shots, redraws, 100).matchAll(/file \d+-\d+\.jpg\nduration (.+)/g)]
      expect(entries.reduce((sum, [, seconds]) => sum + Number(seconds), 0) * FRAME_RATE).toBeCloseTo(100)
    }),
    SEEDED,
  )
})

test('no title adds a line, a command or an escape to the subtitles', () => {
  const anyTitle = fc.string({ unit: fc.constantFrom('{', '}', '\\', 'N', 'h', '\n', '\r', '\0', ',', 'é') })
  fc.assert(
    fc.property(anyTitle, (title) => {
      const subtitles = subtitlesOf([{ tick: 0, within: [title], title }], { width: 2, height: 2 }, 50)
      const events = subtitles.split('Format: Start, End, Style, Text\n')[1]!.split(/[\r\n]/)
      const plain = expect.stringMatching(/^Dialogue: 0:00:00\.00,0:00:01\.98,\w+,(?:[^\\{}]|\\[{}\u2060])*$/)
      expect(events).toEqual([plain, plain, ''])
    }),
    SEEDED,
  )
})
