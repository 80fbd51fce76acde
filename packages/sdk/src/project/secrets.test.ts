import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../../../results/src/testing/folders.ts'
import { readSecrets } from './secrets.ts'

const FILE = `# Ada's account="
PASSWORD=correct horse # a comment
export TOKEN="ab#cd=="
UNSET= # later
KEY='first
second'
`

function read(content: string | Buffer): ReturnType<typeof readSecrets> {
  const root = temporaryFolder()
  writeFileSync(path.join(root, '.secrets'), content)
  return readSecrets(root, { file: '.secrets' })
}

test.each(
  Object.entries({
    'plain text': FILE,
    'a BOM and CRLF': `\uFEFF${FILE.replaceAll('\n', '\r\n')}`,
    'CR line ends': FILE.replaceAll('\n', '\r'),
    'no final line end': FILE.trimEnd(),
    'odd spacing': FILE.replaceAll(/^((?:export )?[A-Z]+)=/gm, ' \n\t$1 \t=\u00A0 ').replace('=="', '=="  '),
  }),
)('a file with %s gives the same secrets', (_, content) => {
  const secrets = read(content)
  const values = ['PASSWORD', 'TOKEN', 'KEY'].map((name) => secrets.reveal(secrets.handle(name)))
  expect(values).toEqual(['correct horse', 'ab#cd==', 'first\nsecond'])
  expect(() => secrets.handle('UNSET')).toThrow('Declared: PASSWORD, TOKEN, KEY.')
})

test.each([
  ['hunter2', 'expected NAME=value'],
  ['PIN: hunter2', 'expected NAME=value'],
  ['MY PIN=hunter2', 'expected NAME=value'],
  ['hunter2==', 'this value cannot be masked'],
  ['PIN="hunter2', 'the quote that opens this value is never closed.'],
  ['PIN="hunter2"x', 'there is text after the closing quote.'],
  ['PIN=hunter2#x', 'the value would be cut off at "#".'],
  ['PIN=#hunter2', 'the value would be cut off at "#".'],
  ['PIN=hunter2é', 'this is not UTF-8 text.'],
])('%j is reported with its line, and is not quoted', (line, says) => {
  const reading = (): unknown => read(Buffer.from(`${FILE}${line}\n`.replaceAll('\n', '\r\n'), 'latin1'))
  expect(reading).toThrow(`.secrets:7: ${says}`)
  expect(reading).toThrow(/^(?![^]*hunter2)/)
})

test('of lines with one name the last wins, and all are masked', () => {
  const secrets = read('A=first\nA=second\nA=third\n')
  expect(secrets.reveal(secrets.handle('A'))).toBe('third')
  expect(secrets.count('first second third')).toBe(3)
})
