import { parseJson, usageError } from '@proofrun/results'
import { acceptBaselines, reviewBaselines } from '@proofrun/sdk/baselines'
import { addPin, listPins, pendingPins, pinsProjectAt } from '@proofrun/sdk/pins'
import { openProjectRun } from '@proofrun/sdk/runs'
import type { Hono } from 'hono'
import { readable } from '../addresses.ts'
import { fieldsOf } from '../fields.ts'
import { BaselinesPage } from '../pages/baselines.tsx'
import { PinsPage } from '../pages/pins.tsx'
import type { Site } from '../site.tsx'

export function reviewRoutes(app: Hono, site: Site): void {
  const { root } = site

  app.get('/baselines', async (c) => {
    const { runs, run } = await site.chooseRun(c.req.query('run'))
    const shown = readable({ runs, run, reviewed: run ? reviewBaselines(root, run, false) : [] })
    return site.page({ title: 'Baselines', section: 'Baselines' }, <BaselinesPage root={root} {...shown} />)
  })

  app.post('/runs/:run/baselines', async (c) => {
    const tests = (await fieldsOf(c)).all('test')
    if (tests.length === 0) throw usageError('Say which tests to accept the pictures of.')
    return c.json({ accepted: acceptBaselines(root, await openProjectRun(root, c.req.param('run')), tests) })
  })

  app.get('/pins', async (c) => {
    const { runs, run } = await site.chooseRun(c.req.query('run'))
    const shown = readable({
      runs,
      run,
      pending: run ? pendingPins(root, run) : [],
      stored: await listPins(root),
    })
    return site.page({ title: 'Pins', section: 'Pins' }, <PinsPage {...shown} />)
  })

  app.post('/runs/:run/pins', async (c) => {
    const { one, required } = await fieldsOf(c)
    const request = {
      checkId: required('checkId'),
      criterion: one('criterion'),
      pin: parseJson(required('pin'), 'The pin'),
    }
    const outcome = addPin(await pinsProjectAt(root), await openProjectRun(root, c.req.param('run')), request)
    return c.json(outcome, 'refusal' in outcome ? 422 : 200)
  })
}
