import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fieldsFrom } from './fields.ts'
import { digestOf, optionsOf, settingsOf } from './run-form.ts'

function read(form: Record<string, string[]>) {
  const given = { env: ['staging'], profile: ['us', 'eu'], ...form }
  const options = optionsOf(fieldsFrom(given), ['us', 'eu'])
  return settingsOf(fieldsFrom({ listed: [digestOf(options)], ...given }), options)
}

test('every profile and test is no filter, and no field grants a permission', () => {
  const form = { all: ['on'], file: ['a.e2e.ts'], allowWrites: ['staging'], updateBaselines: ['all'] }
  expect(read(form)).toEqual({ env: 'staging', profile: [], tag: [], suite: [], lastFailed: false })
})

test('whole files need no pattern', () => {
  const settings = read({ profile: ['eu'], file: ['a.e2e.ts'], test: ['a.e2e.ts > one'] })
  expect(settings).toMatchObject({ profile: ['eu'], files: ['a.e2e.ts'] })
  expect(settings).not.toHaveProperty('grep')
})

test('the pattern selects exactly the ticked tests, whatever their titles', () => {
  const title = fc.string({ unit: fc.constantFrom(...'ab .*+?()[]{}|\\^$,>'.split('')), maxLength: 4 })
  const property = fc.property(fc.uniqueArray(title, { minLength: 2 }), fc.nat(), (titles, cut) => {
    const ids = titles.map((each) => `[id].e2e.ts > ${each}`)
    const ticked = ['b.e2e.ts > whole', ...ids.slice(0, 1 + (cut % ids.length))]
    const pattern = new RegExp(read({ file: ['b.e2e.ts'], test: ticked }).grep!)
    expect(['b.e2e.ts > whole', ...ids].filter((id) => pattern.test(id))).toEqual(ticked)
  })
  fc.assert(property, { seed: 1 })
})

test.each([
  [{ profile: [] }, 'at least one profile'],
  [{ env: [' '] }, '"env" is empty'],
  [{ test: Array.from({ length: 3000 }, (_, at) => `a.e2e.ts > test ${at}`) }, '30,000 characters'],
  [{ env: 'staging' }, 'lists of strings'],
])('a wrong form is refused with its cause: %#', (form, message) => {
  expect(() => read(form as never)).toThrow(message)
})
