import type { Box, LocatorStep, LocatorSteps } from '@proofrun/core'
import type { Held, Query } from '../in-page/find.ts'
import type { Frame, Surface } from '../surface.ts'
import { ask, encode, HELD, isPassing, Obstacle } from './engine.ts'

export interface Scope {
  surface: Surface
  testIdAttribute: string
}

/** The document in which a locator ends, and the rest of the locator. */
export interface Place {
  frame: Frame
  query: Query
  /** The `<iframe>` elements around it, from the inside out. */
  owners: { frame: Frame; held: Held }[]
}

const entersFrame = (step: LocatorStep): boolean => step.kind === 'contentFrame'

/** A locator inside another repeats the way to their frame. */
function relativeTo(way: LocatorSteps, step: LocatorStep): LocatorSteps {
  const inside = (steps: LocatorSteps): LocatorSteps =>
    (encode(steps.slice(0, way.length)) === encode(way) ? steps.slice(way.length) : steps).flatMap((each) =>
      relativeTo(way, each),
    )
  if (step.kind === 'filter') {
    const { has, hasNot } = step.filter
    return [
      { ...step, filter: { ...step.filter, has: has && inside(has), hasNot: hasNot && inside(hasNot) } },
    ]
  }
  if (!('steps' in step)) return [step]
  const steps = inside(step.steps)
  return step.kind === 'locator' && steps.some(entersFrame) ? steps : [{ ...step, steps }]
}

/** Undefined while a frame on the way is missing. */
export async function findPlace(
  { surface, testIdAttribute }: Scope,
  all: LocatorSteps,
): Promise<Place | undefined> {
  const owners: Place['owners'] = []
  let frame = surface.main
  let way: LocatorSteps = []
  let steps: LocatorStep[] = []
  for (const [index, given] of all.entries()) {
    for (const step of relativeTo(way, given)) {
      if (!entersFrame(step)) {
        steps.push(step)
        continue
      }
      const held = await ask(frame, 'frameAt', { steps, testIdAttribute })
      const inner = held && (await frame.inner(HELD, held))
      if (!inner) return undefined
      owners.unshift({ frame, held })
      ;[frame, way, steps] = [inner, all.slice(0, index + 1), []]
    }
  }
  return { frame, query: { steps, testIdAttribute }, owners }
}

export async function placeOf(scope: Scope, steps: LocatorSteps): Promise<Place> {
  const place = await findPlace(scope, steps)
  if (!place) throw new Obstacle('its frame was removed from the page')
  return place
}

/** A box of the place's document, in the viewport of the top one. */
export async function onPage({ owners }: Place, inner: Box): Promise<Box> {
  let box = inner
  for (const { frame, held } of owners) {
    const { x, y, scale } = await ask(frame, 'placeOfFrame', held)
    box = { x: x + scale * box.x, y: y + scale * box.y, width: scale * box.width, height: scale * box.height }
  }
  return box
}

/** Reads the document inside an `<iframe>`. One that goes away meanwhile gives nothing. */
export async function inFrame<Value>(
  parent: Frame,
  held: Held,
  read: (frame: Frame) => Promise<Value[]>,
): Promise<Value[]> {
  try {
    const frame = await parent.inner(HELD, held)
    return frame ? await read(frame) : []
  } catch (error) {
    if (isPassing(error) || !(await ask(parent, 'frames')).includes(held)) return []
    throw error
  }
}

/** Reads a document and all that are inside it. */
export async function inEveryFrame<Value>(
  frame: Frame,
  read: (frame: Frame) => Promise<Value[]>,
): Promise<Value[]> {
  const owners = await ask(frame, 'frames')
  const values = await read(frame)
  for (const held of owners)
    values.push(...(await inFrame(frame, held, (inner) => inEveryFrame(inner, read))))
  return values
}
