import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Secrets } from './secrets.ts'

const SEEDED = { seed: 20_261_226, numRuns: 150 }
const values = fc.string({ unit: 'grapheme', maxLength: 12 }).map((middle) => `Qx${middle}7Zw9`)
const of = (value) => new Secrets(new Map([['key', value]]))
const escapeHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)

const ENCODINGS = {
  plain: (value) => value,
  component: encodeURIComponent,
  twice: (value) => encodeURIComponent(encodeURIComponent(value)),
  form: (value) => new URLSearchParams({ '': value }).toString().slice(1),
  json: (value) => JSON.stringify(value).slice(1, -1),
  html: escapeHtml,
  base64: (value) => Buffer.from(value).toString('base64'),
  base64url: (value) => Buffer.from(value).toString('base64url'),
}

test.each(Object.entries(ENCODINGS))('a value is masked in its %s form', (_name, encode) => {
  fc.assert(
    fc.property(values, (value) => {
      expect(of(value).mask(`( ${encode(value)} )`)).toBe('( [secret:key] )')
    }),
    SEEDED,
  )
})

test('a value inside longer base64 data is masked, at any offset', () => {
  for (const user of ['a', 'ab', 'abc']) {
    const header = Buffer.from(`${user}:correct-horse-42`).toString('base64')
    expect(of('correct-horse-42').mask(`Basic ${header}`)).toMatch(/^Basic \w{0,7}\[secret:key\][\w=]{0,4}$/)
  }
})

test('masking twice is the same as once, even for a value that occurs in its marker', () => {
  fc.assert(
    fc.property(fc.oneof(values, fc.constant('secret')), fc.string(), (value, around) => {
      const once = of(value).mask(around + value + around)
      expect(of(value).mask(once)).toBe(once)
    }),
    SEEDED,
  )
})

test('a secret that contains another is hidden whole', () => {
  const secrets = new Secrets(
    new Map([
      ['short', 'horse'],
      ['long', 'correct-horse-42'],
    ]),
  )
  expect(secrets.mask('correct-horse-42 horse')).toBe('[secret:long] [secret:short]')
})

test("a value that is one of the format's own words leaves the format alone", () => {
  expect(of('passed').maskData({ status: 'passed', title: 'it passed' })).toEqual({
    status: 'passed',
    title: 'it [secret:key]',
  })
})

test.each([
  ['alpha\nbeta', '- alpha\n- beta', '- [secret:key]'],
  ['alpha\nbeta', "'alpha\\n' +\n  'beta'", "'[secret:key]'"],
  ['tok_Wm4marmalade', '"tok_Wm4marm"... is not valid JSON', '"[secret:key]"... is not valid JSON'],
])('%j is masked where a library broke or cut it: %j', (value, text, masked) => {
  expect(of(value).mask(text)).toBe(masked)
})
