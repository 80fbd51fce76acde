import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withBrowser } from './browser.ts'
import { type Claim, readCorpus } from './corpus.ts'
import { applyEdits } from './edit.ts'
import { measure } from './measure.ts'
import { reportOf } from './report.ts'
import { SHIPPED_FILE, shippedText } from './shipped.ts'

const BROWSER_MS = 180_000

test('edits apply in turn, and plain text stays plain', () => {
  expect(applyEdits('a $1 b', 'a => $& && b =>')).toBe('$& $1 ')
  expect(applyEdits('ab\nac', '/^a(.)/ => $1$1')).toBe('bb\ncc')
})

test.for([
  ['x => y', 'occurs 0 times'],
  ['a => y', 'occurs 2 times'],
  ['/x/ => y', 'Nothing matches'],
  ['b => b', 'changes nothing'],
  ['b', 'old => new'],
])('the edit "%s" is refused', ([edit, message]) => {
  expect(() => applyEdits('aba', edit)).toThrow(message)
})

test('the trees that ship are what the browser gives', { timeout: BROWSER_MS }, async () => {
  const text = await withBrowser((read) => shippedText(readCorpus(), read))
  expect(JSON.parse(readFileSync(SHIPPED_FILE, 'utf8')), 'Run: npm run bench -- pins --write').toEqual(
    JSON.parse(text),
  )
})

test('the benchmark counts and lists each kind of miss', { timeout: BROWSER_MS }, async () => {
  const html = '<h1>Inbox</h1><p>Ready</p>'
  const variant = (edits: string) => ({ kind: 'edit', edits, html: applyEdits(html, edits) })
  const claim = (text: string, pin: unknown): Claim => ({
    claim: text,
    untrue: '',
    looks: false,
    within: undefined,
    values: {},
    bugs: [variant('Ready => Busy'), variant('<p> => <p style="color:white">')],
    pin,
  })
  const says = (text: string) => [{ find: { role: 'paragraph' }, are: [{ text }] }]
  const claims = [
    claim('It is ready', says('Ready')),
    claim('It is busy', says('Busy')),
    claim('Calm', undefined),
  ]
  const harmless = [
    variant('Inbox => Mail'),
    variant('<h1> => <h1 id="a">'),
    variant('</p> => </p><p>Hi</p>'),
  ]
  const pages = [{ name: 'inbox', html, steers: false, harmless, claims }]

  const report = reportOf(await withBrowser((read) => measure(pages, read)))
  expect(report).toMatch(
    /Claims pinned +1 of 3 +33.3%.*\nFalse passes +1 of 2 .*\nNeedless staleness +1 of 3 /,
  )
  expect(report).toMatch(/Not pinned\n {2}inbox: It is busy\n[^]*inbox: Calm/)
  expect(report).toMatch(/False passes\n {2}inbox: It is ready\n.*color:white/)
  expect(report).toMatch(/Needlessly stale\n {2}inbox: It is ready\n.*Hi/)
})
