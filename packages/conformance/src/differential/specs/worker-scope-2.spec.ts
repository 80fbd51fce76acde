import { expect } from '@playwright/test'
import { test } from './worker-scope.ts'

test('passes, check_failed: A worker fixture expected to outlast its file', ({ files }) => {
  expect(files).toEqual(['first'])
})
