import type { Briefer } from '@proofrun/ai'
import type { Briefs } from '@proofrun/knowledge'
import { type KnowledgeConfig, productOf } from '../project/knowledge.ts'

async function loadBriefs(root: string, config: KnowledgeConfig): Promise<Briefs> {
  const { Briefs, currentBuild, loadKnowledge } = await import('@proofrun/knowledge')
  const knowledge = loadKnowledge(root)
  const build = currentBuild(root, knowledge.builds, config.build)
  return new Briefs(knowledge, { product: productOf(root, config), build, tokenBudget: config.tokenBudget })
}

/** Reads the records when a planner is first asked, and so never in a worker that only replays. */
export function brieferOf(root: string, config: KnowledgeConfig): Briefer {
  let briefs: Promise<Briefs> | undefined
  return async (situation) => (await (briefs ??= loadBriefs(root, config))).for(situation)
}
