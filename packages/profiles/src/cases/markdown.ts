import { createRequire } from 'node:module'
import type Library from 'markdown-it'
import type { MarkdownIt, Token } from 'markdown-it'

/** A heading, a paragraph (in a list or not) or a block of code. */
export interface Block {
  kind: 'heading' | 'paragraph' | 'code'
  /** Of a heading. */
  depth: number
  /** Without markup, but for code, which is as written. */
  text: string
  /** `text` without what is in backticks. */
  prose: string
  /** Where `text` starts, from 1. */
  line: number
}

export interface Section {
  heading: Block
  blocks: Block[]
}

let parser: MarkdownIt | undefined

function textOf({ children }: Token, types: string[]): string {
  const pieces = (children ?? []).map(({ type, content }) =>
    type.endsWith('break') ? '\n' : types.includes(type) ? content : '',
  )
  return pieces.join('')
}

export function blocksOf(markdown: string): Block[] {
  // Cases are read while tests are declared, which cannot wait for an import().
  parser ??= new (createRequire(import.meta.url)('markdown-it') as typeof Library)('commonmark')
  // To CommonMark "##Values" is no heading, but whoever typed it meant one.
  const tokens = parser.parse(markdown.replaceAll(/^(#{2,6})[^\S\n]*(?=[^\s#])/gm, '$1 '), {})
  return tokens.flatMap((token, index): Block | [] => {
    const line = (token.map?.[0] ?? 0) + 1
    if (token.type === 'fence' || token.type === 'code_block') {
      const first = token.type === 'fence' ? line + 1 : line
      return { kind: 'code', depth: 0, text: token.content, prose: '', line: first }
    }
    if (token.type !== 'inline') return []
    const { type, tag } = tokens[index - 1]!
    const depth = type === 'heading_open' ? Number(tag.slice(1)) : 0
    const [text, prose] = [textOf(token, ['text', 'code_inline']), textOf(token, ['text'])]
    return { kind: depth > 0 ? 'heading' : 'paragraph', depth, text, prose, line }
  })
}

export const squeeze = (text: string): string => text.replaceAll(/\s+/g, ' ').trim()

/** The headings that `name` matches, each with what follows up to a heading of its level or above. */
export function sectionsOf(blocks: Block[], name: RegExp): Section[] {
  const sections: Section[] = []
  let open: Section | undefined
  for (const block of blocks) {
    if (block.kind === 'heading' && name.test(squeeze(block.text)))
      sections.push((open = { heading: block, blocks: [] }))
    else if (block.kind === 'heading' && open && block.depth <= open.heading.depth) open = undefined
    else open?.blocks.push(block)
  }
  return sections
}
