import type { Dragging, LocatorSteps } from '@proofrun/core'
import { ProofrunError } from '@proofrun/results'
import { ask } from './engine.ts'
import type { Operation } from './operation.ts'
import { placeOf } from './places.ts'
import { aimAt, type Devices, strike } from './pointing.ts'

export async function drag(
  devices: Devices,
  operation: Operation,
  [source, target]: [LocatorSteps, LocatorSteps],
  { force, trial, sourcePosition, targetPosition, steps }: Dragging,
): Promise<void> {
  const { mouse } = devices
  let isByEvents = false
  await strike(
    devices,
    operation,
    source,
    { force, trial, position: sourcePosition },
    {
      needs: ['visible'],
      async act({ x, y }, { frame, held, point }) {
        await mouse.move(x, y)
        isByEvents = await ask(frame, 'startDrag', held, point)
        if (!isByEvents) await mouse.down()
      },
    },
  )
  try {
    const { point, own } = await operation.looking(async (tries) =>
      aimAt(await placeOf(devices, target), { needs: ['visible'], force, position: targetPosition, tries }),
    )
    if (trial) return
    if (isByEvents) {
      if (await ask(own.frame, 'endDrag', own.point)) return
      throw new ProofrunError(
        'unsupported',
        'In this browser WebDriver cannot drag from one frame to another.',
      )
    }
    await mouse.move(point.x, point.y, { steps })
    // The first move only starts the drag. The target hears of it at the next.
    await mouse.move(point.x, point.y)
  } finally {
    if (!trial && !isByEvents) await mouse.up()
  }
}
