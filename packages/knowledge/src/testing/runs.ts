import { mkdirSync } from 'node:fs'
import path from 'node:path'
import { type Result, type Run, saveArtifact, type Turn } from '@proofrun/results'
import { beforeEach, expect } from 'vitest'
import { Briefs } from '../brief.ts'
import { type AskAgain, learnFrom, type LearnSettings } from '../learn/learn.ts'
import { loadKnowledge } from '../store/load.ts'
import { temporaryFolder } from './store.ts'

/** A new project for each test. */
export let root: string
let runs = 0
beforeEach(() => void (root = temporaryFolder()))

type Move = Partial<Turn> & { page?: string }
export const click = (name: string, more: Move = {}) => ({
  action: 'click',
  target: { role: 'button', name },
  sentence: `click ${name}`,
  ...more,
})
export const DONE: Move = { action: 'done', sentence: 'done', screen: '/end', page: 'end' }
export const REFUSED: Move = { status: 'refused', note: 'No element matches.' }
export const STUMBLE = [click('Basket', REFUSED), click('Pay'), DONE]

interface Plan {
  moves: Move[]
  instruction?: string
  /** The value of the instruction's `{item}`. */
  item?: string
  failed?: boolean
  error?: string
  outOfSteps?: boolean
}

/** A run of one step for each test, briefed from the records as they stand. */
export function runOf(plans: Plan[], status = 'passed', tag?: string): Run {
  const runId = `run-${++runs}`
  const dir = path.join(root, 'out/runs', runId)
  mkdirSync(dir, { recursive: true })
  const knowledge = loadKnowledge(root)
  const briefs = new Briefs(knowledge, {
    product: 'shop',
    build: knowledge.builds.findLast((each) => each.tag === (tag ?? each.tag))!,
  })
  const tests = plans.map(({ moves, instruction = 'Pay up', item = '', failed, error, outOfSteps }) => {
    const turns = moves.map(({ page = 'cart', screen = '/cart', ...move }, index) => ({
      source: 'planned',
      status: 'done',
      screen,
      asked: saveArtifact(
        dir,
        JSON.stringify({
          instruction: instruction.replace('{item}', item),
          url: screen,
          tree: page,
          history: [],
          index,
        }),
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
export const planner: AskAgain = async ({ instruction, index }, brief) => {
  const advised = /\[(?:procedure|fact).*click (\w+)/.exec(brief)?.[1]
  return click(advised ?? (instruction !== 'Pay up' ? 'Leave' : index === 0 ? 'Basket' : 'Pay'))
}

export function learn(run: Run, settings: Partial<LearnSettings> = {}) {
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

export const all = (kind: string) => loadKnowledge(root).records.filter((record) => record.kind === kind)
export const payUp = () => all('procedure').find(({ lesson }) => lesson!.instruction === 'Pay up')!
export const SMOOTH = { moves: [click('Pay'), DONE] }

export async function activate(): Promise<void> {
  await learn(runOf([{ moves: STUMBLE }]))
  await learn(runOf([SMOOTH]))
  expect(payUp().status).toBe('active')
}

export const MISLED = { instruction: 'Go away', moves: [click('Pay', REFUSED), click('Leave'), DONE] }
export const HEALED = { moves: [click('Buy', { source: 'healed', before: click('Pay') }), DONE] }
