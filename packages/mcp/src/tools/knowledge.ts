import { usageError } from '@proofrun/results'
import {
  changeKnowledge,
  type Decision,
  diffBuild,
  explainBriefs,
  KINDS,
  knowledgeOfRun,
  listRecords,
  showGates,
  showRecord,
  STATUSES,
} from '@proofrun/sdk/knowledge'
import { openProjectRun } from '@proofrun/sdk/runs'
import { z } from 'zod'
import { attemptInput, indexInput, nameInput, runIdInput, testInput, tool } from '../tool.ts'

const VIEWS = {
  list: ['product', 'scope', 'kind', 'status', 'build', 'unresolved'],
  show: ['record'],
  gates: ['record'],
  diff: ['build', 'since'],
  why: ['run', 'test', 'step', 'attempt'],
  run: ['run'],
}

const ACTIONS = {
  accept: ['record', 'reason', 'operationId'],
  reject: ['record', 'reason', 'operationId'],
  forget: ['record', 'operationId'],
  mark: ['outcome', 'run', 'record', 'test', 'reason', 'operationId'],
}

const recordInput = nameInput.optional().describe("A record's id, or the start of it")

/** An argument that would be ignored would make the answer look narrower than it is. */
function refuseOthers(choice: string, given: object, takes: string[]): void {
  const other = Object.keys(given).find((key) => !takes.includes(key))
  if (other) throw usageError(`"${choice}" does not take "${other}", only: ${takes.join(', ')}.`)
}

function needed<Value>(choice: string, name: string, value: Value | undefined): Value {
  if (value === undefined) throw usageError(`"${choice}" needs the argument "${name}".`)
  return value
}

export const read_knowledge = tool({
  title: 'Read knowledge',
  guide: `Records are facts, procedures, cautions, open questions and people's policies, which brief the planner of ai.act. Views:
list: the records, narrowed by product, scope, kind, status, build or unresolved.
show: one record with its text, provenance, trust and history.
gates: which gates a record, or each, has passed, and what holds it.
diff: what was learned, activated, superseded or held at a build.
why: what the briefs of a run's test served and cut.
run: what a run used and learned.`,
  input: {
    view: z.enum(['list', 'show', 'gates', 'diff', 'why', 'run']).default('list'),
    record: recordInput,
    product: nameInput.optional(),
    scope: nameInput.optional().describe('The path of a screen, or "product" for records of no screen'),
    kind: z.enum(KINDS).optional(),
    status: z.enum(STATUSES).optional(),
    unresolved: z.boolean().optional().describe('Only open questions and held records'),
    build: nameInput.optional().describe('A tag, a git revision or "latest"'),
    since: nameInput.optional().describe('For diff: also every build after this one'),
    run: runIdInput.optional().describe('A run id. The latest by default'),
    test: testInput.optional(),
    step: indexInput.optional().describe('For why: one ai.act step'),
    attempt: attemptInput,
  },
  async answer({ view, ...given }, { root }) {
    refuseOthers(view, given, VIEWS[view])
    const { record, build = 'latest', since, run = 'latest', test, step, attempt } = given
    const views = {
      list: () => listRecords(root, given),
      show: () => showRecord(root, needed(view, 'record', record)),
      gates: () => showGates(root, record),
      diff: () => diffBuild(root, build, { since }),
      why: async () =>
        explainBriefs((await openProjectRun(root, run)).result, {
          test: needed(view, 'test', test),
          step,
          attempt,
        }),
      run: async () => knowledgeOfRun(root, (await openProjectRun(root, run)).result),
    }
    return { data: await views[view]() }
  },
})

export const change_knowledge = tool({
  title: 'Change knowledge',
  guide: `The journal records that an agent decided. A policy, and any record that a person wrote or decided on, is refused. Learned text came from the app, so check it against evidence before you accept it. Actions:
accept (record, reason): make it active, unless it is held.
reject (record, reason): it is neither served nor learned again.
forget (record): delete it; a later run may learn it afresh.
mark (outcome): count the records that a run was served as helpful or harmful; record or test narrows it.`,
  destructive: true,
  input: {
    action: z.enum(['accept', 'reject', 'forget', 'mark']),
    record: recordInput,
    reason: z
      .string()
      .trim()
      .min(1)
      .max(2000)
      .optional()
      .describe('The evidence for it, which a person will review'),
    outcome: z.enum(['helpful', 'harmful']).optional(),
    run: runIdInput.optional().describe('For mark: a run id. The latest by default'),
    test: testInput.optional(),
    operationId: z
      .string()
      .min(1)
      .max(200)
      .optional()
      .describe('A name for this change, which makes it safe to repeat'),
  },
  async answer({ action: type, ...given }, { root }) {
    refuseOthers(type, given, ACTIONS[type])
    const { record, reason, outcome, run = 'latest', test, operationId } = given
    let decision: Decision
    if (type === 'mark') {
      const mark = { outcome: needed(type, 'outcome', outcome), record, test, reason }
      decision = { type, ...mark, result: (await openProjectRun(root, run)).result }
    } else if (type === 'forget') decision = { type, record: needed(type, 'record', record) }
    else decision = { type, record: needed(type, 'record', record), reason: needed(type, 'reason', reason) }
    return { data: await changeKnowledge(root, { ...decision, operationId, agent: true }) }
  },
})
