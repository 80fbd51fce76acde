import type { PinsProject } from '@proofrun/ai'
import { readProfiles } from '@proofrun/profiles'
import { loadProject } from '../project/project.ts'
import { placeOf } from '../project/root.ts'

export {
  addPin,
  type ListedPin,
  listPins,
  type PendingPin,
  pendingPins,
  prunePins,
  type Pruning,
} from '@proofrun/ai'
export { PIN_PRIMER } from './primer.ts'

export async function pinsProjectAt(root: string): Promise<PinsProject> {
  const { config, secrets } = await loadProject(placeOf(root))
  const profiles = (await readProfiles(root))?.map(({ id }) => id) ?? ['default']
  return { root, secrets, profiles, targets: Object.keys(config.targets ?? {}) }
}
