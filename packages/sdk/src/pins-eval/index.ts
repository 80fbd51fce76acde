import { type Score, scoreJudge, type Scoring } from '@proofrun/ai'
import { loadProject } from '../project/project.ts'
import { placeOf } from '../project/root.ts'

export type { Answered, Score, Share } from '@proofrun/ai'

/** Scores the project's model or judge on the corpus that ships with Proofrun. */
export async function scoreProjectJudge(
  root: string,
  options: Pick<Scoring, 'limit' | 'onProgress'>,
): Promise<Score> {
  const { config, secrets } = await loadProject(placeOf(root))
  return scoreJudge({ ...options, config: config.ai, limitMs: config.timeouts.ai, secrets })
}
