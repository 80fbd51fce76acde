import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../../results/src/testing/folders.ts'
import { jsonText } from './output.ts'

const SIZE = 5_000_000

async function startPrinter() {
  const outfile = path.join(temporaryFolder(), 'print.mjs')
  const contents = `import { processOutput } from './output.ts'; processOutput().print('x'.repeat(${SIZE}))`
  await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
  })
  const child = spawn(process.execPath, [outfile])
  return { stdout: child.stdout, ended: Promise.all([text(child.stderr), once(child, 'exit')]) }
}

test('a pipe gets all of a large output', { timeout: 30_000 }, async () => {
  const { stdout, ended } = await startPrinter()
  expect((await text(stdout)).length).toBe(SIZE + 1)
  expect(await ended).toEqual(['', [0, null]])
})

test('a reader that stops early causes no complaint', { timeout: 30_000 }, async () => {
  const { stdout, ended } = await startPrinter()
  stdout.once('data', () => stdout.destroy())
  expect(await ended).toEqual(['', [0, null]])
})

test('JSON holds no raw control character and parses back the same', () => {
  const value = '\x1b\x7f\x9b'
  expect(jsonText(value)).toBe(String.raw`"\u001b\u007f\u009b"`)
  expect(JSON.parse(jsonText(value))).toBe(value)
})
