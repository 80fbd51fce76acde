import { expect, test } from 'vitest'
import { Secrets } from '../secrets/secrets.ts'
import type { Attempt } from './attempt.ts'
import { Diagnostics } from './diagnostics.ts'

const secrets = new Secrets(new Map(Object.entries({ USER: 'grace', DB: 'pg://app:hunter2@db/shop' })))

test.each([
  ['http://ada:hunter2@shop.test:8080/a?b=c', 'http://ada:***@shop.test:8080/a?b=c'],
  ['http://:hun:t@er2@shop.test', 'http://:***@shop.test'],
  ['http://grace:hunter2@shop.test', 'http://[secret:USER]:***@shop.test'],
  ['http://grace@shop.test', 'http://[secret:USER]@shop.test'],
  ['pg://app:hunter2@db/shop', '[secret:DB]'],
  ['http://shop.test:8080/@ada', 'http://shop.test:8080/@ada'],
  ['["http://shop.test:8080","ada@shop.test"]', '["http://shop.test:8080","ada@shop.test"]'],
])('%s is recorded as %s', (url, recorded) => {
  const diagnostics = new Diagnostics({ host: { secrets }, steps: {} } as unknown as Attempt)
  diagnostics.console({ level: 'error', text: `No answer from ${url}`, url })
  diagnostics.request({ method: 'GET', url, resourceType: 'fetch' })({ error: `Refused: ${url}` })
  expect(diagnostics.consoleRecords).toMatchObject([{ text: `No answer from ${recorded}`, url: recorded }])
  expect(diagnostics.networkRecords).toMatchObject([{ url: recorded, error: `Refused: ${recorded}` }])
})
