import { type Box, show, type SwipeDirection, type Swiping } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import type { InputSource } from '../surface.ts'
import { allowOnly } from './refusals.ts'

const DIRECTIONS = new Map([
  ['up', [0, -1]],
  ['down', [0, 1]],
  ['left', [-1, 0]],
  ['right', [1, 0]],
])

/** A finger's stroke through the middle of a box. */
export function swipeAcross(box: Box, direction: SwipeDirection, options: Swiping = {}): InputSource[] {
  allowOnly(options, ['distance', 'duration'])
  const { distance = 0.6, duration = 300 } = options
  const [dx, dy] = DIRECTIONS.get(direction) ?? []
  if (dx === undefined || dy === undefined)
    throw usageError(`A swipe goes up, down, left or right, not ${show(direction)}.`)
  if (!(distance > 0 && distance <= 1))
    throw usageError(`The distance of a swipe is above 0 and up to 1, not ${show(distance)}.`)
  if (!Number.isInteger(duration) || duration < 0)
    throw usageError(`The duration of a swipe is a whole number of milliseconds, not ${show(duration)}.`)
  const along = (start: number, length: number, share: number): number =>
    Math.round(start + Math.min(length - 1, length * (0.5 + (share * distance) / 2)))
  const move = (side: number, ms: number): Record<string, unknown> => ({
    type: 'pointerMove',
    duration: ms,
    x: along(box.x, box.width, side * dx),
    y: along(box.y, box.height, side * dy),
  })
  const actions = [
    move(-1, 0),
    { type: 'pointerDown', button: 0 },
    move(1, duration),
    { type: 'pointerUp', button: 0 },
  ]
  return [{ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions }]
}
