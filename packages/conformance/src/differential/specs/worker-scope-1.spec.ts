import { expect } from '@playwright/test'
import { test } from './worker-scope.ts'

test('a worker fixture is new in the first file to use it', ({ files }) => {
  expect(files).toEqual([])
  files.push('first')
})
