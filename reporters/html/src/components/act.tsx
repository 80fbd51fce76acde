import {
  type ActUse,
  describeActor,
  describeActPin,
  describeServing,
  describeTurn,
  type Serving,
  servingsOf,
  type Turn,
} from '@proofrun/results'
import type { VNode } from 'preact'
import { FileLink } from './files.tsx'
import { Badge, Fold, Mark } from './parts.tsx'

const TONES = { stale: 'bad', written: 'good', unwritten: 'doubt' }

/** One `ai.act`. It starts closed if it only did what its pin says. */
export function ActView({ use }: { use: ActUse }): VNode {
  const { act } = use
  const outcome = act.status === 'done' ? act.source : act.status
  const servings = servingsOf(act)
  const note = (
    <>
      <Badge status={outcome} /> <span class="instruction">{act.instruction}</span>
    </>
  )
  return (
    <Fold title="AI step" note={note} open={outcome !== 'replayed'}>
      <p class="facts sentence">{describeActor(act)}</p>
      <div class="beside even">
        {act.turns.length > 0 && (
          <ol class="steps">
            {act.turns.map((turn) => (
              <TurnView turn={turn} />
            ))}
          </ol>
        )}
        <div class="pins">
          {describeActPin(use).map(({ heading, sentences, state }) => (
            <p class={`pin ${TONES[state]}`}>
              <b>{heading}:</b>
              {sentences.length > 1 ? '\n' : ' '}
              {sentences.join('\n')}
            </p>
          ))}
        </div>
      </div>
      {act.error && <pre>{act.error}</pre>}
      {servings.length > 0 && <Knowledge servings={servings} />}
    </Fold>
  )
}

function TurnView({ turn }: { turn: Turn }): VNode {
  const { action, status, sentence, note, before, screen, asked } = turn
  return (
    <li class="step">
      <Mark status={action === 'give_up' ? 'failed' : status} />{' '}
      <span class="grow">
        {sentence}
        {note && <span class="hint reason">{note}</span>}
        {before && <span class="hint"> In place of: {before.sentence}</span>}
        <span class="variable">
          {' '}
          on {screen}
          {asked && [' · ', <FileLink path={asked}>what the planner was asked</FileLink>]}
        </span>
      </span>{' '}
      <span class="tag">{describeTurn(turn)}</span>
    </li>
  )
}

function Knowledge({ servings }: { servings: Serving[] }): VNode {
  const count = servings.filter(({ served }) => served).length
  return (
    <Fold title="Knowledge" note={`${count} of ${servings.length} served`} open={count > 0}>
      <ul class="steps">
        {servings.map((serving) => (
          <li class={serving.served ? 'step' : 'step muted'}>
            <span class="grow">
              {serving.title}
              <span class="variable">
                {' '}
                {serving.kind} <code>{serving.id}</code> · {describeServing(serving)}
              </span>
            </span>
          </li>
        ))}
      </ul>
    </Fold>
  )
}
