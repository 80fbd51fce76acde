import { expect, test } from 'vitest'
import { workerCount } from './workers.ts'

test('the default is half the cores, from 2 to 8', () => {
  const counts = [1, 2, 4, 7, 8, 16, 64].map((cores) => workerCount(undefined, undefined, cores))
  expect(counts).toEqual([2, 2, 2, 3, 4, 8, 8])
})

test("the runner's flag wins, then the Proofrun config, then the runner's config", () => {
  expect(workerCount({ count: 1, fromFlag: true }, 3, 8)).toBe(1)
  expect(workerCount({ count: 1, fromFlag: false }, 3, 8)).toBe(3)
  expect(workerCount({ count: 1, fromFlag: false }, undefined, 8)).toBe(1)
})
