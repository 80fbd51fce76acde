import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { type Result, type Run, saveArtifact, type Turn } from '@proofrun/results'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Briefs } from '../brief.ts'
import { decide } from '../decisions.ts'
import { loadKnowledge } from '../store/load.ts'
import { type AskAgain, learnFrom, type LearnSettings } from './learn.ts'

let root: string
let runs = 0
beforeEach(() => void (root = mkdtempSync(path.join(os.tmpdir(), 'learn-'))))
afterEach(() => rmSync(root, { recursive: true }))

type Move = Partial<Turn> & { page?: string }
const click = (name: string, more: Move = {}) => ({
  action: 'click',
  target: { role: 'button', name },
  sentence: `click ${name}`,
  ...more,
})
const DONE: Move = { action: 'done', sentence: 'done', screen: '/end', page: 'end' }
const REFUSED: Move = { status: 'refused', note: 'No element matches.' }
const STUMBLE = [click('Basket', REFUSED), click('Pay'), DONE]

interface Plan {
  moves: Move[]
  instruction?: string
  failed?: boolean
  error?: string
  outOfSteps?: boolean
}

/** A run of one step for each test, briefed from the records as they stand. */
function runOf(plans: Plan[], status = 'passed'): Run {
  const runId = `run-${++runs}`
  const dir = path.join(root, 'out/runs', runId)
  mkdirSync(dir, { recursive: true })
  const knowledge = loadKnowledge(root)
  const briefs = new Briefs(knowledge, { product: 'shop', build: knowledge.builds.at(-1)! })
  const tests = plans.map(({ moves, instruction = 'Pay up', failed, error, outOfSteps }) => {
    const turns = moves.map(({ page = 'cart', screen = '/cart', ...move }, index) => ({
      source: 'planned',
      status: 'done',
      screen,
      asked: saveArtifact(
        dir,
        JSON.stringify({ instruction, url: screen, tree: page, history: [], index }),
        'json',
      ),
      knowledge: briefs.for({ instruction, screen }).trace,
      ...move,
    }))
    return {
      testId: instruction,
      status: failed || error ? 'failed' : 'passed',
      acts: [
        {
          actId: 'a',
          step: 1,
          source: 'planned',
          instruction,
          status: error ? 'failed' : 'done',
          turns,
          error,
          outOfSteps,
        },
      ],
      actsConfirmed: failed || error ? [] : [{ actId: 'a' }],
    }
  })
  return { dir, result: { runId, status, files: [{ tests }] } as unknown as Result }
}

/** It follows the first procedure or fact of its brief. Else its first try at paying is wrong. */
const planner: AskAgain = async ({ instruction, index }, brief) => {
  const advised = /\[(?:procedure|fact).*click (\w+)/.exec(brief)?.[1]
  return click(advised ?? (instruction !== 'Pay up' ? 'Leave' : index === 0 ? 'Basket' : 'Pay'))
}

function learn(run: Run, settings: Partial<LearnSettings> = {}) {
  const { signal } = new AbortController()
  const outputDir = path.join(root, 'out')
  return learnFrom(run, {
    root,
    outputDir,
    product: 'shop',
    build: 'v1',
    ask: planner,
    mask: String,
    signal,
    ...settings,
  })
}

const all = (kind: string) => loadKnowledge(root).records.filter((record) => record.kind === kind)
const payUp = () => all('procedure').find(({ lesson }) => lesson!.instruction === 'Pay up')!
const SMOOTH = { moves: [click('Pay'), DONE] }

async function activate(): Promise<void> {
  await learn(runOf([{ moves: STUMBLE }]))
  await learn(runOf([SMOOTH]))
  expect(payUp().status).toBe('active')
}

test('a dead end and the way back from it are a caution, and no part of the procedure', async () => {
  const detour = [click('Menu', { deadEnd: true }), click('Close', { page: 'menu' })]
  await learn(runOf([{ moves: [...detour, click('Pay'), DONE] }]))
  expect(payUp().text).toBe('1. On /cart, click Pay.')
  expect(all('caution').map(({ text }) => text)).toEqual(['Do not click Menu. It led nowhere.'])
})

test('a round trip that did the work is no dead end', async () => {
  await learn(
    runOf([
      {
        moves: [
          click('Send', { deadEnd: true }),
          click('OK', { page: 'ask' }),
          { ...DONE, screen: '/cart', page: 'cart' },
        ],
      },
    ]),
  )
  expect(payUp().lesson!.advises).toHaveLength(2)
  expect(all('caution')).toEqual([])
})

test('a lesson in other words is not learned again, and a step with no wrong turn costs no call', async () => {
  const ask = vi.fn(planner)
  await learn(runOf([SMOOTH]), { ask })
  await learn(runOf([{ moves: [click('Pay', { target: { text: 'PAY' } }), DONE] }]), { ask })
  expect(loadKnowledge(root).records).toHaveLength(1)
  expect(payUp()).toMatchObject({
    held: { reason: expect.stringMatching(/^No benefit/) },
    trust: { counts: { confirmed: 1 } },
  })
  expect(ask).not.toHaveBeenCalled()

  await learn(runOf([{ moves: STUMBLE }]))
  expect(payUp()).toMatchObject({ held: undefined, passed: ['replay'] })
})

test('a rejected lesson does not come back in other words', async () => {
  await learn(runOf([SMOOTH]))
  decide(root, { type: 'reject', record: payUp().id, reason: 'Only in staging.' })
  await learn(runOf([{ moves: [click('Pay', { target: { text: 'PAY' } }), DONE] }]))
  expect(all('procedure').map(({ status }) => status)).toEqual(['deprecated'])
})

test('a record that the planner ignores, or does not need, is held', async () => {
  await learn(runOf([{ moves: STUMBLE }]), { ask: async () => click('Basket') })
  expect(payUp().held!.reason).toMatch(/^No benefit.*even with it/)
  await learn(runOf([{ moves: STUMBLE }]), { ask: async () => click('Pay') })
  expect(payUp().held!.reason).toMatch(/^No benefit.*well without it/)
})

test('a record that gate 1 found harmful is not cleared by a run without the harmed test', async () => {
  await learn(runOf([{ moves: STUMBLE }, { instruction: 'Go away', moves: [click('Leave'), DONE] }]))
  expect(payUp().held!.reason).toMatch(/^Harmful: in "Go away"/)
  await learn(runOf([{ moves: STUMBLE }]))
  expect(payUp().held!.reason).toMatch(/^Harmful/)
})

test('a failing planner is asked once, and its masked error holds the records until the next run', async () => {
  const ask = vi.fn(() => Promise.reject(new Error('Bad key sk-1')))
  const { obstacle } = await learn(runOf([{ moves: STUMBLE }]), {
    ask,
    mask: (text) => text.replace('sk-1', '•'),
  })
  expect([obstacle, payUp().held!.reason]).toEqual(['Bad key •', 'Not tried: Bad key •'])
  expect(ask).toHaveBeenCalledOnce()
  await learn(runOf([{ moves: STUMBLE }]))
  expect(payUp().passed).toEqual(['replay'])
})

test('the gates keep to their budget', async () => {
  const ask = vi.fn(planner)
  await learn(runOf([{ moves: STUMBLE }]), { ask, maxGateCalls: 2 })
  expect(ask).toHaveBeenCalledTimes(2)
  expect(payUp().held!.reason).toMatch(/^Not tried.*knowledge\.maxGateCalls/)
})

test('a signal ends the gates, keeps the lessons and holds nothing', async () => {
  const stop = new AbortController()
  const ask = vi.fn(() => (stop.abort(), Promise.reject(new Error('Aborted'))))
  await learn(runOf([{ moves: STUMBLE }]), { ask, signal: stop.signal })
  expect(ask).toHaveBeenCalledOnce()
  expect(loadKnowledge(root).records.map(({ history }) => history)).toEqual([[], [], []])
})

test('a canary that the planner did not need stays a canary', async () => {
  await learn(runOf([{ moves: STUMBLE }]))
  await learn(runOf([SMOOTH]), { ask: async () => click('Pay') })
  expect(payUp()).toMatchObject({ status: 'candidate', passed: ['replay'], held: undefined })
})

const MISLED = { instruction: 'Go away', moves: [click('Pay', REFUSED), click('Leave'), DONE] }

test.each([
  ['canary', () => learn(runOf([{ moves: STUMBLE }]))],
  ['active record', activate],
])('a harmful %s is held with its reason', async (_name, prepare) => {
  await prepare()
  await learn(runOf([MISLED]))
  expect(payUp().trust.counts.harmful).toBe(1)
  expect(payUp().held!.reason).toMatch(/^Harmful: in "Go away".*click Pay.*Without it.*click Leave/)
})

test('a record is not blamed for a wrong turn that the planner takes without it', async () => {
  await activate()
  await learn(runOf([MISLED]), { ask: async () => click('Pay') })
  expect(payUp()).toMatchObject({ held: undefined, trust: { counts: { harmful: 0 } } })
})

test('a broken app or an interrupted run counts nothing against a record', async () => {
  await activate()
  const { trust } = payUp()
  await learn(
    runOf([
      { ...SMOOTH, failed: true },
      { ...MISLED, failed: true },
    ]),
  )
  await learn(runOf([MISLED], 'interrupted'))
  expect(payUp()).toMatchObject({ trust, held: undefined })
  await learn(runOf([SMOOTH], 'interrupted'))
  expect(payUp().trust.incomplete).toContain('a run that used it was interrupted')
})

test('a canary that a failed test followed is held, with no harm counted', async () => {
  await learn(runOf([{ moves: STUMBLE }]))
  await learn(runOf([{ ...SMOOTH, failed: true }]))
  expect(payUp()).toMatchObject({ held: { gate: 'canary' }, trust: { counts: { harmful: 0 } } })
})

const HEALED = { moves: [click('Buy', { source: 'healed', before: click('Pay') }), DONE] }

test('a heal supersedes the fact and the procedure that named the old target', async () => {
  await activate()
  const [[fact], procedure] = [all('fact'), payUp()]
  await learn(runOf([HEALED]), { build: 'v2' })
  for (const old of [fact!, procedure]) {
    const now = all(old.kind).find(({ id }) => id === old.id)!
    expect(now).toMatchObject({ status: 'superseded', until: { tag: 'v2' } })
    expect(all(old.kind).find(({ id }) => id === now.supersededBy)!.text).toContain('click Buy')
  }
})

test('a target that still works for another test is not superseded', async () => {
  await activate()
  await learn(runOf([HEALED, SMOOTH]))
  expect(loadKnowledge(root).records.filter(({ status }) => status === 'superseded')).toEqual([])
})

test('a spent step budget is an open question, and an outage is none', async () => {
  await learn(runOf([{ moves: [click('Pay')], error: 'The planner threw: maxSteps is not defined.' }]))
  expect(all('unknown')).toEqual([])
  await learn(runOf([{ moves: [click('Pay')], error: 'It was not done.', outOfSteps: true }]))
  expect(all('unknown')).toMatchObject([
    { status: 'candidate', text: 'The planner ran out of steps on /cart.' },
  ])
  await learn(runOf([SMOOTH]))
  expect(all('unknown')).toMatchObject([{ status: 'superseded', supersededBy: payUp().id }])
})
