import { plannerOf, type PlannerRequest } from '@proofrun/ai'
import { attemptsOf, firstLine, messageOf, type Run, testsOf } from '@proofrun/results'
import { productOf } from '../project/knowledge.ts'
import type { Project } from '../project/project.ts'

interface Circumstances {
  project: Project
  /** Knowledge is then only read. */
  frozen: boolean
  /** Where the run's budget of model calls is kept. */
  tempDir: string
  signal: AbortSignal
}

function askedAPlanner({ result }: Run): boolean {
  const acts = testsOf(result)
    .flatMap(attemptsOf)
    .flatMap((attempt) => attempt.acts ?? [])
  return acts.some(({ calls }) => calls > 0)
}

async function learn(run: Run, { project, frozen, tempDir, signal }: Circumstances): Promise<string[]> {
  const { root, outputDir, config, secrets } = project
  const { damageLines, learnFrom, learningLines, loadKnowledge } = await import('@proofrun/knowledge')
  const planner = plannerOf(config.ai, tempDir)
  if (frozen || !planner) return damageLines(loadKnowledge(root).damaged)
  const mask = (text: string): string => secrets.mask(text)
  const cost = { calls: 0, tokens: 0 }
  const learning = await learnFrom(run, {
    ...config.knowledge,
    root,
    outputDir,
    product: productOf(root, config.knowledge),
    mask,
    signal,
    async ask(asked, brief) {
      const request = { ...(asked as Omit<PlannerRequest, 'brief' | 'signal'>), brief: mask(brief) }
      const { answer, tokens } = await planner(request, {
        signal,
        mask,
        limitMs: config.timeouts.ai,
        onCall: () => cost.calls++,
      })
      cost.tokens += tokens
      return answer
    },
  })
  return learningLines(learning, cost, run.result.runId)
}

/** Learns from a run whose reports are written, and gives the lines for its summary. It never rejects. */
export async function learnAfter(run: Run, circumstances: Circumstances): Promise<string[]> {
  const { config, secrets } = circumstances.project
  if (!config.knowledge || !askedAPlanner(run)) return []
  const lines = await learn(run, circumstances).catch((error: unknown) => [
    `Knowledge: learning from this run failed, which does not change its result. ${firstLine(messageOf(error))}`,
  ])
  return lines.map((line) => secrets.mask(line))
}
