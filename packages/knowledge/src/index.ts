export * from './brief.ts'
export { currentBuild } from './builds.ts'
export { isValidAt, statusAt } from './standing.ts'
export { loadKnowledge } from './store/load.ts'
export { idOf } from './store/record-file.ts'
export { type Changes, writeChanges } from './store/write.ts'
export * from './types.ts'
export * from './decisions.ts'
export * from './views/diff.ts'
export * from './views/gates.ts'
export {
  listRecords,
  type RecordDetails,
  type RecordFilter,
  type RecordList,
  type RecordSummary,
  showRecord,
} from './views/records.ts'
export { explainBriefs, knowledgeOfRun, type RunKnowledge, type StepBriefs } from './views/runs.ts'
export { type AskAgain, learnFrom } from './learn/learn.ts'
export { damageLines, learningLines } from './learn/summary.ts'
