import {
  type AttemptResult,
  type CriterionResult,
  describePinUse,
  type PinUse,
  type Evaluation,
  pinUsesOf,
  formatDuration,
  isImagePath,
  plural,
} from '@proofrun/results'
import type { VNode } from 'preact'
import { excerptOf } from '../excerpt.ts'
import type { Source } from '../source.ts'
import { FileLink, Picture } from './files.tsx'
import { Badge, Fold, Mark } from './parts.tsx'

interface Props {
  evaluation: Evaluation
  attempt: AttemptResult
  /** Without one, the evidence is linked and not shown. */
  source: Source | undefined
}

export function EvaluationView({ evaluation, attempt, source }: Props): VNode {
  const { mode, verdict, grounded, criteria, evidence, error } = evaluation
  const quotes = criteria.flatMap((criterion) => criterion.quotes)
  const uses = pinUsesOf({ ...attempt, evaluations: [evaluation] })
  const note = (
    <>
      <Badge status={verdict} /> {mode}, {decidedBy(evaluation)}
    </>
  )
  return (
    <Fold title="AI check" note={note} open>
      {error && <pre>{error}</pre>}
      {grounded === false && <p class="notice">This pass rests on images alone, with no quote to verify.</p>}
      <div class="beside even">
        <div class="stack">
          {criteria.map((criterion) => (
            <Criterion criterion={criterion} use={uses.find((use) => use.criterion === criterion)} />
          ))}
        </div>
        <div class="stack">
          {evidence.map(({ id, kind, path }) => {
            const label = `Evidence ${id} (${kind})`
            if (isImagePath(path)) return <Picture path={path} label={label} />
            const cited = quotes.filter((quote) => quote.evidence === id).map((quote) => quote.text)
            const text = source?.text(path)
            return (
              <figure>
                <figcaption>
                  <FileLink path={path}>{label}</FileLink>
                </figcaption>
                {text && <Excerpt text={text} quotes={cited} />}
              </figure>
            )
          })}
        </div>
      </div>
    </Fold>
  )
}

function Criterion({ criterion, use }: { criterion: CriterionResult; use: PinUse | undefined }): VNode {
  return (
    <div class="criterion">
      <Mark status={criterion.verdict} />
      <div class="grow">
        <p class="requirement">{criterion.requirement}</p>
        <p class="muted reason">{criterion.reason}</p>
        {criterion.quotes.map((quote) => (
          <blockquote>
            {quote.text ? <code>{quote.text}</code> : 'An image'}{' '}
            <span class="muted">in {quote.evidence}</span>
          </blockquote>
        ))}
        {use &&
          describePinUse(use).map(([heading, sentences]) => (
            <p class={`pin ${toneOfPin(use, sentences)}`}>
              <b>{heading}:</b> {sentences.join('\n')}
            </p>
          ))}
      </div>
    </div>
  )
}

function toneOfPin({ pin, written }: PinUse, sentences: string[]): string {
  if (sentences === pin.stored) return pin.state === 'held' ? 'idle' : 'bad'
  return written ? 'good' : 'doubt'
}

function decidedBy({ source, model, inputTokens, outputTokens, durationMs }: Evaluation): string {
  if (source === 'pin') return 'replayed from a pin, with no model'
  if (!model) return 'not judged'
  const cost = `${plural(inputTokens + outputTokens, 'token')}, ${formatDuration(durationMs)}`
  return `judged by ${model} (${cost})`
}

function Excerpt({ text, quotes }: { text: string; quotes: string[] }): VNode {
  return (
    <pre>
      {excerptOf(text, quotes).map((segment) => {
        if (segment.kind === 'quote') return <mark>{segment.text}</mark>
        return segment.kind === 'gap' ? <span class="muted">{segment.text}</span> : segment.text
      })}
    </pre>
  )
}
