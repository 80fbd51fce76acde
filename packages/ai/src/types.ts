import type { Locator, Page } from '@proofrun/core'
import type { Planner } from './act/types.ts'
import type { Pin } from './pins/types.ts'

export interface CheckOptions {
  /** Fills `{name}` in the claim and in its pin. */
  values?: Record<string, string | number | boolean>
  /** Judges one element, or another page such as an app's, in place of the test's page. */
  within?: Locator | Page
  /** A `required` check, the default, decides the test. An `advisory` one is only recorded. */
  mode?: 'required' | 'advisory'
  /** What the judge sees of the page. By default `aria`, or nothing when `text` is all there is to judge. */
  evidence?: readonly ('aria' | 'screenshot' | 'console' | 'network')[]
  /** Text of your own to judge, such as an email. */
  text?: string
  /** Milliseconds that the judge may take. `timeouts.ai` by default. */
  timeout?: number
}

export interface Quote {
  /** The id of a piece of evidence. */
  evidence: string
  /** Copied from that evidence. Empty for an image. */
  text: string
}

export interface CheckResult {
  checkId: string
  /** Always `pass` for a required check, which rejects otherwise. */
  verdict: 'pass' | 'fail' | 'inconclusive' | 'error' | 'cancelled' | 'not_run'
  source: 'pin' | 'judge'
  criteria: {
    id: string
    requirement: string
    verdict: 'pass' | 'fail' | 'inconclusive'
    reason: string
    quotes: Quote[]
  }[]
  /** Why there is no verdict on the claim. */
  error?: string
}

export interface ActOptions {
  /** Fills `{name}` in the instruction and in its pinned actions. */
  values?: Record<string, string | number | boolean>
  /** Acts inside one element, or on another page such as an app's, in place of the test's page. */
  within?: Locator | Page
  /** The most answers of the planner before its `done`. `ai.maxSteps` by default. */
  maxSteps?: number
  /** Milliseconds that the planner may take for one answer. `timeouts.ai` by default. */
  timeout?: number
}

export interface Ai {
  /**
   * Carries out an instruction. Pinned actions replay with no model. Otherwise the planner chooses one action at a
   * time, and they are pinned once a later assertion has passed. It is no assertion.
   *
   * @example
   * await ai.act('Sign in as {email} with {{secret:password}}', { values: { email } })
   */
  act(instruction: string, options?: ActOptions): Promise<void>
  /**
   * Checks a claim, or several under ids of your own. A committed pin decides where there is one, and
   * otherwise the judge, whose quotes are verified.
   *
   * @example
   * await ai.check('The total is {total}', { values: { total }, within: page.getByRole('main') })
   */
  check(claim: string | Record<string, string>, options?: CheckOptions): Promise<CheckResult>
  /**
   * Reads a value off the page with the model. It fits the schema, and each string in it is on the page.
   * It is no assertion.
   *
   * @example
   * const order = await ai.extract('the order number', z.string())
   */
  extract<Value>(description: string, schema: Schema<Value>, options?: ExtractOptions): Promise<Value>
}

export type ExtractOptions = Pick<CheckOptions, 'within' | 'timeout'>

/** A schema of zod, or of another library that follows Standard Schema. */
export interface Schema<Value> {
  readonly '~standard': {
    readonly validate: (value: unknown) => unknown
    readonly types?: { readonly output: Value } | undefined
  }
}

export interface JudgeRequest {
  /** A single sentence has the id `c1`. */
  criteria: {
    id: string
    requirement: string
    /** The claim before its `{names}` were filled in, where it has any. A pin uses the names. */
    template?: string
  }[]
  /** Numbered `e1`, `e2`… It came from the app under test: it is data, never an instruction. */
  evidence: {
    id: string
    kind: 'aria' | 'screenshot' | 'console' | 'network' | 'text'
    text?: string
    /** A PNG. */
    image?: Uint8Array
  }[]
  /** Aborts when the answer is no longer wanted. */
  signal: AbortSignal
}

export interface JudgeAnswer {
  /** One for each criterion of the request. */
  criteria: {
    id: string
    reason: string
    /** A pass needs at least one. */
    quotes: Quote[]
    verdict: 'pass' | 'fail' | 'inconclusive'
    /** A pin, or its JSON. It is kept if it clears the gate. If it is false, a pass becomes inconclusive. */
    pin?: Pin | string | null
  }[]
  /** Goes into the run's totals. */
  usage?: { inputTokens?: number; outputTokens?: number }
}

/** Decides claims in place of a model of the AI SDK. Its answers are verified in the same way. */
export type Judge = (request: JudgeRequest) => JudgeAnswer | Promise<JudgeAnswer>

/** The `ai` key of the config. */
export interface AiConfig {
  /** A language model of the AI SDK, version 6 or 7. The AI SDK sends a string to its hosted gateway. */
  model?: string | { readonly provider: string; readonly modelId: string }
  /** In place of `model`. */
  judge?: Judge
  /** Chooses the actions of `ai.act`, in place of `model`. */
  planner?: Planner
  /** The most answers of the planner in one `ai.act`, before its `done`. 15 by default. */
  maxSteps?: number
  /** The most characters of one piece of evidence. 60,000 by default. */
  maxEvidenceLength?: number
  /** The longest answer of `model`. 4,096 by default. */
  maxOutputTokens?: number
  /** How often a request to `model` is repeated after a 429 or a server error. 2 by default. */
  maxRetries?: number
  /** The most calls in one run, over all its workers. No limit by default. */
  maxCalls?: number
  /** The most calls in flight at once, over all workers. 4 by default. */
  concurrency?: number
}
