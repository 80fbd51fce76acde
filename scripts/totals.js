// Adds up the Vitest reports in a folder, and exits 1 unless they hold passes and no failure.
import { readdirSync } from 'node:fs'
import { readJson } from './process.js'

const folder = process.argv[2]
const files = readdirSync(folder).flatMap((name) => readJson(folder, name).testResults)
/** @type {string[]} */
const statuses = files.flatMap((file) => {
  const own = file.assertionResults.map((test) => test.status)
  // A file that did not load, or whose hook threw, has no failed test to show for it.
  return file.status === 'failed' && !own.includes('failed') ? [...own, 'failed'] : own
})

const passed = statuses.filter((status) => status === 'passed').length
const failed = statuses.filter((status) => status === 'failed').length
const skipped = statuses.length - passed - failed
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`)
if (failed > 0 || passed === 0) process.exitCode = 1
