import { type PinsProject, type Score, scoreJudge, type Scoring } from '@proofrun/ai'
import { readProfiles } from '@proofrun/profiles'
import { loadProject } from '../project/project.ts'
import { placeOf } from '../project/root.ts'

export {
  addPin,
  type Answered,
  type ListedPin,
  listPins,
  type PendingPin,
  pendingPins,
  prunePins,
  type Pruning,
  type Score,
  type Share,
} from '@proofrun/ai'
export { PIN_PRIMER } from './primer.ts'

export async function pinsProjectAt(root: string): Promise<PinsProject> {
  const { config, secrets } = await loadProject(placeOf(root))
  const profiles = (await readProfiles(root))?.map(({ id }) => id) ?? ['default']
  return { root, secrets, profiles, targets: Object.keys(config.targets ?? {}) }
}

/** Scores the project's model or judge on the corpus that ships with Proofrun. */
export async function scoreProjectJudge(
  root: string,
  options: Pick<Scoring, 'limit' | 'onProgress'>,
): Promise<Score> {
  const { config, secrets } = await loadProject(placeOf(root))
  return scoreJudge({ ...options, config: config.ai, limitMs: config.timeouts.ai, secrets })
}
