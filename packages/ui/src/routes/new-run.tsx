import { usageError } from '@proofrun/results'
import { type JobSettings, listTests, runSettingsOf, startJob } from '@proofrun/sdk/jobs'
import { listProfiles } from '@proofrun/sdk/profiles'
import { writersOf } from '@proofrun/sdk/writers'
import type { Hono } from 'hono'
import { readable, runAddress } from '../addresses.ts'
import { type Fields, fieldsOf } from '../fields.ts'
import { NewRunPage, TestChoices, WritesDialog } from '../pages/new-run.tsx'
import { digestOf, optionsOf, RUN_FIELDS, settingsOf } from '../run-form.ts'
import { part, type Site } from '../site.tsx'
import type { Jobs } from './runs.tsx'

export function newRunRoutes(app: Hono, site: Site, jobs: Jobs): void {
  const { root, signal } = site

  async function readOptions(fields: Fields): Promise<JobSettings> {
    const { envs } = await listProfiles(root)
    return optionsOf(fields, envs.find(({ name }) => name === fields.one('env'))?.profiles ?? [])
  }

  /** The settings to run with, or the dialog in which a person must first answer for the tests that write. */
  async function confirmed(fields: Fields, settings: JobSettings): Promise<JobSettings | Response> {
    const answer = fields.one('writes')
    if (answer === 'skip') return settings
    if (answer === 'allow' && fields.one('confirm') !== settings.env)
      throw usageError(`That is not the environment's name. Type "${settings.env}" to run these tests.`)
    const writers = await site.track(writersOf(await runSettingsOf(root, { ...settings, signal })))
    if (!writers) return settings
    // The answer holds for the list that was shown, and tests or profiles may have been edited since.
    const shown = digestOf(writers)
    if (answer === 'allow' && fields.one('shown') === shown) return { ...settings, allowWrites: writers.env }
    const values = { ...Object.fromEntries(RUN_FIELDS.map((name) => [name, fields.all(name)])), shown }
    return part(<WritesDialog writers={readable(writers)} values={values} isAgain={answer === 'allow'} />)
  }

  app.get('/new', async (c) => {
    const list = readable(await listProfiles(root))
    return site.page({ title: 'New run' }, <NewRunPage list={list} wanted={c.req.query('env')} />)
  })

  app.post('/new/tests', async (c) => {
    const options = await readOptions(await fieldsOf(c))
    const listing = await site.track(listTests(root, { ...options, signal }))
    return part(<TestChoices listing={listing} listed={digestOf(options)} />)
  })

  app.post('/runs', async (c) => {
    const fields = await fieldsOf(c)
    const settings = await confirmed(fields, settingsOf(fields, await readOptions(fields)))
    if (settings instanceof Response) return settings
    signal.throwIfAborted()
    const job = startJob(root, { ...settings, signal })
    void site.track(job.ended)
    const state = await job.started
    const { runId, error, output } = state
    if (runId === undefined)
      throw usageError([error, output.trim()].filter(Boolean).join('\n\nThe runner said:\n'))
    jobs.set(runId, job)
    void job.ended.then(() => jobs.delete(runId))
    return c.json(state, 201, { location: runAddress(runId) })
  })
}
