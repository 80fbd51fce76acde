import { expect, test } from 'vitest'
import { writeRun } from '../../results/src/testing/folders.ts'
import { shopRun } from '../../results/src/testing/shop-run.ts'
import { cli } from './testing/cli.ts'

test.each([
  ['', 'Name one of the commands inspect, runs'],
  ['inspct', "Unknown command 'inspct'; did you mean inspect?"],
  ['inspect --jsn', "Unknown option '--jsn'; did you mean --json?"],
  ['inspect --colour', "Unknown option '--colour'; see: npx proofrun inspect --help"],
  ['inspect a b', 'Too many arguments'],
  ['inspect --test', 'argument missing'],
  ['inspect --test 0 --kind video', 'allowed choices are console, network'],
  ['inspect --test 7', 'no test "7": it has 7 tests'],
  ['inspect --test 0 --attempt 1', 'no attempt 1: it has 1 attempt'],
  ['inspect --test 0 --kind console --step 9', 'no step 9'],
  ['inspect --test 0 --kind console --step 1.5', 'give a whole number from 0 up'],
  ['inspect --kind console', '--kind needs --test'],
  ['inspect --test 0 --step 1', '--step needs --kind'],
  ['inspect --artifact abc', '--artifact needs --out'],
  ['inspect --artifact ../result --out a', 'no artifact "../result"'],
  ['inspect --artifact= --out a', 'Several artifacts'],
  ['inspect nightly', 'no run or folder named "nightly"'],
  ['inspect some/where', 'no folder some/where'],
  ['inspect .', 'is not a run folder'],
  ['runs --status green', 'allowed choices are passed'],
  ['runs --limit 0', 'give a whole number from 1 up'],
  ['runs --since 3', 'give a date such as'],
  ['runs --since 2026-13-45', 'give a date such as'],
])('"proofrun %s" is refused in one line', async (line, message) => {
  const outcome = await cli(writeRun(shopRun).root, line.split(' ').filter(Boolean))
  expect(outcome).toEqual({ succeeded: false, stdout: '', stderr: expect.stringContaining(message) })
  expect(outcome.stderr).not.toContain('\n')
})

test.each([
  ['--version', '1.2.3'],
  ['--help', 'Usage: proofrun'],
  ['help inspect', '--artifact'],
  ['runs --help', '--since'],
])('"proofrun %s" succeeds', async (line, text) => {
  expect(await cli('.', line.split(' '))).toEqual({
    succeeded: true,
    stdout: expect.stringContaining(text),
    stderr: '',
  })
})
