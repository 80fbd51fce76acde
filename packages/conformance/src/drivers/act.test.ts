import { expect, test } from 'vitest'
import { HARD_PAGES, HARD_SCRIPTS, HARD_TESTS } from '../ai/act-pages.ts'
import { scriptedPlanner } from '../ai/scripted-planner.ts'
import { e2e, Project, RUNNERS, serve } from '../harness/index.ts'
import { TARGET_NAMES, TARGETS } from './targets.ts'

test.for(TARGET_NAMES)('%s plans an act and replays it', async (name) => {
  const server = await serve(HARD_PAGES)
  const targets = JSON.stringify({ [name]: TARGETS[name] })
  const project = new Project({
    'proofrun.config.ts': `import { planner } from './planner'
      export default { baseURL: '${server.url}', targets: ${targets}, timeouts: { test: 120_000, action: 30_000 }, ai: { planner } }`,
    'planner.js': scriptedPlanner(HARD_SCRIPTS),
    'a.e2e.ts': e2e(HARD_TESTS),
  })
  for (const source of ['planned', 'replayed']) {
    const run = await project.run(RUNNERS[0]!, { env: { PROOFRUN_PINS: 'update' } })
    expect(run.exitCode, run.output).toBe(0)
    expect(run.test('hard elements').acts).toMatchObject([{ source }])
  }
  await server.close()
})
