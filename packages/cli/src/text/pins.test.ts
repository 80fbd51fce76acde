import { expect, test } from 'vitest'
import { addedText, pruningText } from './pins.ts'

test('a suggested command names the run that was asked about', () => {
  const pin = { file: 'a.json', test: 'a', claim: 'It is shown', sentences: [] }
  expect(pruningText({ removed: [pin], untouched: [] }, 'monday', true)).toMatch(/pins prune monday$/)
  expect(addedText({ added: pin }, 'from ci')).toMatch(/pins pending ['"]from ci['"]$/)
  expect(addedText({ refusal: 'It cannot fail.' }, 'latest')).toMatch(/pins pending$/)
})
