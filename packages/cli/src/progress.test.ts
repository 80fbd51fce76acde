import { expect, test } from 'vitest'
import { type Advance, withProgress } from './progress.ts'

async function shown(
  work: (advance: Advance) => unknown,
  { isTTY = true, env = {} } = {},
): Promise<string[]> {
  let text = ''
  const stream = { isTTY, columns: 30, write: (more: string) => (text += more) }
  await withProgress('Checking', work, { stream, env }).catch(() => {})
  return text
    .split('\r\u001b[K')
    .slice(1)
    .map((line) => line.replace(/ \(\d+ s\)$/, ''))
}

test('a terminal sees each step on one line, which is erased at the end', async () => {
  const lines = await shown((advance) => {
    advance(1, 2)
    advance(`a\nb${'c'.repeat(40)}`)
  })
  expect(lines).toEqual(['Checking…', 'Checking: 1 of 2', `Checking: a b${'c'.repeat(16)}`, ''])
})

test('the line is erased when the work fails', async () => {
  expect(await shown(() => Promise.reject(new Error('no')))).toEqual(['Checking…', ''])
})

test.each([{ isTTY: false }, { env: { CI: 'true' } }, { env: { TERM: 'dumb' } }])(
  '%j gets nothing',
  async (screen) => {
    let hasWorked = false
    const lines = await shown((advance) => {
      advance(1, 2)
      hasWorked = true
    }, screen)
    expect({ lines, hasWorked }).toEqual({ lines: [], hasWorked: true })
  },
)
