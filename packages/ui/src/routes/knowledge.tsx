import { changeKnowledge, KINDS, listRecords, showGates, showRecord, STATUSES } from '@proofrun/sdk/knowledge'
import type { Hono } from 'hono'
import { readable } from '../addresses.ts'
import { fieldsOf } from '../fields.ts'
import { KnowledgePage, RecordPage } from '../pages/knowledge.tsx'
import type { Site } from '../site.tsx'

export function knowledgeRoutes(app: Hono, site: Site): void {
  const { root } = site

  app.get('/knowledge', (c) => {
    const filter = {
      kind: KINDS.find((kind) => kind === c.req.query('kind')),
      status: STATUSES.find((status) => status === c.req.query('status')),
    }
    const page = <KnowledgePage list={readable(listRecords(root, filter))} filter={filter} />
    return site.page({ title: 'Knowledge', section: 'Knowledge' }, page)
  })

  app.get('/knowledge/:record', (c) => {
    const details = readable(showRecord(root, c.req.param('record')))
    const { gates } = readable(showGates(root, c.req.param('record')).records[0]!)
    return site.page(
      { title: details.record.title, section: 'Knowledge' },
      <RecordPage details={details} gates={gates} />,
    )
  })

  app.post('/knowledge/:record/accept', async (c) =>
    c.json(await changeKnowledge(root, { type: 'accept', record: c.req.param('record') })),
  )

  app.post('/knowledge/:record/reject', async (c) => {
    const reason = (await fieldsOf(c)).required('reason')
    return c.json(await changeKnowledge(root, { type: 'reject', record: c.req.param('record'), reason }))
  })
}
