import { expect, test } from 'vitest'
import { excerptOf } from './excerpt.ts'

function marked(text: string, ...quotes: string[]): string {
  return excerptOf(text, quotes)
    .map((segment) => (segment.kind === 'quote' ? `[${segment.text}]` : segment.text))
    .join('')
}

test.each([
  ['a (b) c', ['(b)'], 'a [(b)] c'],
  ['one two three', ['three', 'one'], '[one] two [three]'],
  ['one two three', ['one two', 'two three', 'two'], '[one two][ three]'],
  ['😀 Total:\u00a0 $2\u200b4 due', ['Total: $24'], '😀 [Total:\u00a0 $2\u200b4] due'],
  ['one two', ['three', '', ' '], 'one two'],
])('%j with the quotes %j', (text, quotes, expected) => {
  expect(marked(text, ...quotes)).toBe(expected)
})

test('a long text keeps only the lines around its quote', () => {
  const text = Array.from({ length: 5000 }, (_, index) => `- row ${index}`).join('\n')
  const excerpt = marked(text, 'row 2500')
  expect(excerpt).toMatch(/^⋯\n- row 24\d\d\n.*- \[row 2500]\n.*- row 25\d\d\n⋯$/s)
  expect(excerpt.length).toBeLessThan(600)
})

test('a quote that occurs twice is marked in both places', () => {
  const kinds = excerptOf('#1 Shipped\n#2 Shipped', ['Shipped']).map(({ kind }) => kind)
  expect(kinds).toEqual(['plain', 'quote', 'plain', 'quote'])
})
