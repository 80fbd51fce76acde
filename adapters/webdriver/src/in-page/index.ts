// Runs in the page. The build makes one script of this folder, and `elements/engine.ts` calls what it exports.
import { dispatch } from './events.ts'
import { type Held, hold, one, type Query } from './find.ts'
import { demand, type Need } from './states.ts'

export { aim, aimThrough, endGuard, placeOfFrame, reveal } from './aim.ts'
export {
  fill,
  focus,
  insertText,
  readyForFiles,
  readyToFill,
  readyToSelect,
  selectOptions,
  selectText,
  setFiles,
} from './edit.ts'
export { drop, endDrag, startDrag } from './events.ts'
export { all, one } from './find.ts'
export { focusedFrame, frameAt, frames, passwords } from './frames.ts'
export { endPose, mask, measure, pose } from './pose.ts'
export { count, isVisible, read, texts } from './reads.ts'
export { replyOf } from './replies.ts'
export { tree } from './tree.ts'

export function ready(query: Query, needs: Need[]): Held {
  const element = one(query)
  demand(element, needs)
  return hold(element)
}

export const blur = (held: Held): void => (one(held) as HTMLElement).blur()

export const dispatchEvent = (held: Held, type: string, init: object): boolean =>
  dispatch(one(held), type, init)
