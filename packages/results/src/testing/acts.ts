import type { Act, Records, Serving, Turn } from '../index.ts'
import { type AttemptPlan, PASSED } from './logs.ts'

export function turn(source: Turn['source'], sentence: string, more: Partial<Turn> = {}): Turn {
  return { action: sentence.split(' ')[0]!, sentence, source, status: 'done', screen: '/cart', ...more }
}

export function act(
  source: Act['source'],
  instruction: string,
  turns: Turn[],
  sentences: { stored?: string[]; offered?: string[] } = {},
): Act {
  const calls = turns.filter((each) => each.source !== 'replayed').length
  const state = ({ planned: 'missing', replayed: 'held', healed: 'stale' } as const)[source]
  const staleness = source === 'healed' ? 'The page has no button "Check out".' : undefined
  return {
    actId: instruction,
    instruction,
    status: 'done',
    source,
    turns,
    pin: { test: 't', occurrence: 0, state, staleness, ...sentences },
    durationMs: 900 * calls + 40,
    ...(calls > 0 && { model: 'planner-1' }),
    calls,
    inputTokens: 1000 * calls,
    outputTokens: 50 * calls,
  }
}

export function acting(records: Records, outcome: AttemptPlan['outcome'] = PASSED): AttemptPlan {
  return { outcome, events: [{ type: 'attempt.recorded', records }] }
}

/** A replayed step, a healed one that is pinned again, and a planned one that nothing confirms. `extra` ends each text. */
export function threeActs(extra = ''): Records {
  const serving = (id: string, kind: string, title: string, more: Partial<Serving> = {}): Serving => {
    return {
      id,
      kind,
      title: title + extra,
      channel: 'advice',
      served: true,
      rank: 1,
      score: 2,
      tokens: 9,
      ...more,
    }
  }
  const policy = serving('policy-cards', 'policy', 'Pay only with the test card', { channel: 'policy' })
  const fact = serving('fact-1f3a', 'fact', 'The button "Go to payment" leads to /checkout', { canary: true })
  const cut = { served: false, cut: 'over the token budget' }
  const add = `click the button "Add to cart"${extra}`
  const coupon = 'fill the textbox "Coupon" with "{code}"'
  const before = turn('replayed', `click the button "Check out"${extra}`)
  const acts = [
    act('replayed', `Add the teapot${extra}`, [turn('replayed', add)]),
    act(
      'healed',
      `Check out with the coupon {code}${extra}`,
      [
        turn('replayed', coupon),
        turn('healed', 'click the button', {
          status: 'refused',
          note: `It matches 3 elements.${extra}`,
          knowledge: [
            policy,
            { ...fact, ...cut },
            serving('procedure-77c0', 'procedure', 'Check out as a guest', cut),
          ],
        }),
        turn('healed', `click the button "Go to payment"${extra}`, { before, knowledge: [policy, fact] }),
        turn('healed', 'done'),
      ],
      {
        stored: ['Fill "Coupon".', `Click "Check out"${extra}.`],
        offered: ['Fill "Coupon".', `Click "Go to payment"${extra}.`],
      },
    ),
    act('planned', `Pay${extra}`, [
      turn('planned', 'click the link "Help"', { deadEnd: true }),
      turn('planned', 'back'),
      turn('planned', 'click the button "Pay"'),
      turn('planned', 'done'),
    ]),
  ]
  const file = 'tests/__pins__/cart.e2e.ts.json'
  return { acts, actsConfirmed: [{ actId: acts[0]!.actId }, { actId: acts[1]!.actId, file }] }
}
