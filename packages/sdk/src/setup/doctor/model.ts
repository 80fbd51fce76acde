import { loadSdk, nameOfModel, scoreJudge } from '@proofrun/ai'
import { error, type Finding, NEEDS_CONFIG, ok, type Subject, skipped, warning } from './check.ts'

/** Where a provider's package looks for its key, by the start of the model's name. */
const KEYS: [provider: RegExp, variable: string][] = [
  [/^openai\./, 'OPENAI_API_KEY'],
  [/^anthropic\./, 'ANTHROPIC_API_KEY'],
  [/^google\.generative-ai/, 'GOOGLE_GENERATIVE_AI_API_KEY'],
]

/** A call may cost money, so one is made only with `ask`. */
export async function checkModel({ project }: Subject, ask: boolean): Promise<Finding[]> {
  if (!project) return [NEEDS_CONFIG]
  const { config, secrets } = project
  const { model, judge, planner } = config.ai
  if (!model && !judge)
    return [
      skipped(
        planner
          ? 'There is a planner function, and no judge.'
          : 'There is no model. AI steps run only from pins.',
      ),
    ]
  if (model) await loadSdk()
  const name = model ? nameOfModel(model) : 'The judge function'

  if (ask) {
    const { error: fault } = await scoreJudge({
      config: config.ai,
      limitMs: config.timeouts.ai,
      secrets,
      limit: 1,
    })
    return [
      fault
        ? error(fault, 'Correct `ai` in the Proofrun config, or the key of its provider.')
        : ok(`${name} answers`),
    ]
  }
  const variable =
    typeof model === 'string' ? 'AI_GATEWAY_API_KEY' : KEYS.find(([provider]) => provider.test(name))?.[1]
  if (!variable || process.env[variable]) return [ok(`${name} is set. --ask-model tries one call`)]
  return [
    warning(
      `${variable} is not set, so ${name} may have no key.`,
      `Set ${variable}. If the key comes from elsewhere, try it with: npx proofrun doctor --ask-model`,
    ),
  ]
}
