import { HEADLINES } from '@proofrun/html/parts'
import {
  diffRuns,
  formatCounts,
  isArtifactPath,
  nameOfRun,
  readArtifact,
  usageError,
} from '@proofrun/results'
import type { Job } from '@proofrun/sdk/jobs'
import { followRun, type LiveRun, openProjectRun, projectRunFolder, projectRuns } from '@proofrun/sdk/runs'
import type { Hono } from 'hono'
import { readable } from '../addresses.ts'
import { artifactResponse } from '../artifacts.ts'
import { DiffPage } from '../pages/diff.tsx'
import { LivePage } from '../pages/live.tsx'
import { RunPage } from '../pages/run.tsx'
import { RunsPage } from '../pages/runs.tsx'
import type { Site } from '../site.tsx'

/** The runs that began here and are still going, by id. */
export type Jobs = Map<string, Job>

/** Each holds a run's events. */
const FOLLOWERS_KEPT = 8

export function runRoutes(app: Hono, site: Site, jobs: Jobs): void {
  const { root } = site
  const followers = new Map<string, () => LiveRun | undefined>()

  function liveRun(dir: string): LiveRun | undefined {
    const follower = followers.get(dir) ?? followRun(dir)
    followers.delete(dir)
    const live = follower()
    if (live) followers.set(dir, follower)
    if (followers.size > FOLLOWERS_KEPT) followers.delete(followers.keys().next().value!)
    return live
  }

  app.get('/', async (c) => {
    const page = <RunsPage list={readable(await projectRuns(root))} all={c.req.query('all') !== undefined} />
    return site.page({ title: 'Runs', section: 'Runs' }, page)
  })

  app.get('/runs/:run', async (c) => {
    const dir = await projectRunFolder(root, c.req.param('run'))
    const name = nameOfRun({ dir })
    const live = liveRun(dir)
    if (live) {
      const page = <LivePage run={readable(live)} output={jobs.get(name)?.state().output} />
      return site.page({ title: HEADLINES.running, section: 'Runs', live: name }, page)
    }
    const run = readable(await openProjectRun(root, name))
    const title = `${HEADLINES[run.result.status]}: ${formatCounts(run.result.counts)}`
    return site.page({ title, section: 'Runs' }, <RunPage run={run} changed={run.changed} />)
  })

  app.get('/runs/:run/result.json', async (c) =>
    c.json((await openProjectRun(root, c.req.param('run'))).result),
  )

  app.get('/runs/:run/artifacts/:name', async (c) => {
    const name = `artifacts/${c.req.param('name')}`
    const dir = await projectRunFolder(root, c.req.param('run'))
    const content = isArtifactPath(name) && readArtifact(dir, name)
    return content ? artifactResponse(name, content, c.req.header('range')) : c.notFound()
  })

  app.post('/runs/:run/stop', async (c) => {
    const job = jobs.get(c.req.param('run'))
    if (!job) throw usageError('This run has ended, or was not started here.')
    return c.json(await job.cancel())
  })

  app.get('/diff', async (c) => {
    const { runs, run: after } = await site.chooseRun(c.req.query('after'))
    const others = runs.filter((run) => nameOfRun(run) !== after?.name && run.status !== 'running')
    const earlier =
      others.find(({ startedAt }) => startedAt <= (after?.result.startedAt ?? '')) ?? others.at(-1)
    const name = c.req.query('before') ?? (earlier && nameOfRun(earlier))
    const before = name === undefined ? undefined : await openProjectRun(root, name)
    const compared =
      before && after && readable({ before, after, diff: diffRuns(before.result, after.result) })
    return site.page({ title: 'What changed', section: 'Runs' }, <DiffPage runs={runs} compared={compared} />)
  })
}
