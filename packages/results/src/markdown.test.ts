import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { codeBlock, codeSpan } from './markdown.ts'
import { SEEDED } from './testing/arbitraries.ts'

const markup = fc
  .array(fc.constantFrom('`', '```', '\n', '\r', ' ', '<b>', '[a](b)', '# ', '~~~', '\\', 'x'))
  .map((pieces) => `${pieces.join('')}x`)
const parser = new MarkdownIt({ html: true, linkify: true })

test('no text breaks out of a span or a block', () => {
  fc.assert(
    fc.property(markup, (text) => {
      const [, inline] = parser.parse(`a ${codeSpan(text)} b`, {})
      expect(inline.children.map(({ type }) => type)).toEqual(['text', 'code_inline', 'text'])
      expect(inline.children[1].content).toBe(text.replace(/\s+/g, ' ').trim())
      expect(parser.parse(codeBlock(text), {})).toMatchObject([
        { type: 'fence', content: `${text.replace(/\r\n?/g, '\n')}\n` },
      ])
    }),
    SEEDED,
  )
})
