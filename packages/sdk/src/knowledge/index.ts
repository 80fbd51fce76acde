import { decide, type Decided, type Decision } from '@proofrun/knowledge'
import { loadProject } from '../project/project.ts'
import { placeOf } from '../project/root.ts'

export {
  type BuildDiff,
  type Damage,
  type Decided,
  type Decision,
  diffBuild,
  explainBriefs,
  type GateReport,
  KINDS,
  KNOWLEDGE_FOLDER,
  knowledgeOfRun,
  listRecords,
  type RecordDetails,
  type RecordFilter,
  type RecordList,
  type RecordSummary,
  type RunKnowledge,
  showGates,
  showRecord,
  STATUSES,
  type StepBriefs,
} from '@proofrun/knowledge'
export { entryText, gateName, rangeText, statusText, trustText } from './words.ts'

/** Accepts, rejects, forgets or marks. The project's secrets are masked in the reason, which will be committed. */
export async function changeKnowledge(root: string, decision: Decision): Promise<Decided> {
  if (decision.type === 'forget' || decision.reason === undefined) return decide(root, decision)
  const { secrets } = await loadProject(placeOf(root))
  return decide(root, { ...decision, reason: secrets.mask(decision.reason) })
}
