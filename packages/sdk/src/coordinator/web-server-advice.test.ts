import { expect, test } from 'vitest'
import { adviceOnSilence } from './web-server-advice.ts'

const VITE = 'Docs at https://vite.dev\n  Local:   http://localhost:5173/\n'

test.each([
  ['http://localhost:3000', 'ECONNREFUSED', VITE, 'names http://localhost:5173.'],
  ['http://127.0.0.1:5173', 'ECONNREFUSED', VITE, 'names http://localhost:5173.'],
  ['http://localhost:5173/health', 'no answer', VITE, 'raise webServer.timeout'],
  ['http://127.0.0.1:5173', 503, VITE, 'raise webServer.timeout'],
  ['http://localhost:3000', 'ECONNREFUSED', '', 'raise webServer.timeout'],
  ['http://localhost:3000', 404, 'listening', 'a page that the app has'],
])('%s that gives %s (%#)', (url, answer, output, advice) => {
  expect(adviceOnSilence(url, answer, output)).toContain(advice)
})
