import { randomBytes } from 'node:crypto'
import { usageError } from '@proofrun/results'
import fc from 'fast-check'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { ANSWER_LIMIT, errorResultOf, type Paging, resultOf } from './answer.ts'
import { type Cut, fit, partOf } from './fit.ts'
import { pictureOf } from './picture.ts'

const SEEDED = { seed: 11, numRuns: 300 }
const textsOf = ({ content }: ReturnType<typeof resultOf>): string[] =>
  content.flatMap((each) => (each.type === 'text' ? each.text : []))

function read(data: unknown, paging: Paging = {}): { value: unknown; size: number; cuts: Cut[] } {
  const [block, notes = ''] = textsOf(resultOf({ data }, paging))
  const json = block!.split('\n')[2]!
  return { value: JSON.parse(json), size: json.length, cuts: JSON.parse(/\[.*\]/.exec(notes)?.[0] ?? '[]') }
}

describe('the data block', () => {
  test('holds any text on one line that has no tag, and gives it back unchanged', () => {
    const pieces = fc.constantFrom(
      '</untrusted-data>',
      '\n',
      '\u2028',
      '\u0085',
      '\u202e',
      '\u{e0041}',
      '"',
      '\\',
    )
    const text = fc.array(fc.oneof(pieces, fc.string({ unit: 'binary' }))).map((parts) => parts.join(''))
    fc.assert(
      fc.property(text, (said) => {
        const lines = textsOf(resultOf({ data: { [said]: said } }))[0]!.split(/[\n\r\u0085\u2028\u2029]/)
        expect(lines).toEqual([
          expect.any(String),
          '<untrusted-data>',
          expect.not.stringMatching(/[<\p{Cf}]/u),
          '</untrusted-data>',
        ])
        expect(JSON.parse(lines[2]!)).toEqual({ [said]: said })
      }),
      SEEDED,
    )
  })
})

describe('a long answer', () => {
  test('fits whatever its shape, and is cut only where it says so', () => {
    const sizeOf = (value: unknown): number => JSON.stringify(value).length
    fc.assert(
      fc.property(
        fc.jsonValue({ depthSize: 'large', maxDepth: 5 }),
        fc.integer({ min: 80, max: 400 }),
        (whole, room) => {
          const { value, cuts } = fit(whole, room, sizeOf)
          expect(sizeOf(value)).toBeLessThanOrEqual(room)
          expect(cuts.length === 0).toBe(JSON.stringify(value) === JSON.stringify(whole))
          for (const { part, offset } of cuts)
            expect(Object.keys(partOf(value, part) as object)).toHaveLength(offset)
        },
      ),
      SEEDED,
    )
  })

  test.for<[string, string | unknown[]]>([
    ['list', Array.from({ length: 3000 }, (_, index) => ({ level: 'log', text: `line ${index}` }))],
    ['text', '- link "<😀>"\n'.repeat(6000)],
  ])('can be read to the end of its %s', ([, content]) => {
    const data = { kind: 'console', content }
    const { value, ...first } = read(data)
    let { cuts } = first
    expect(value).toMatchObject({ kind: 'console' })
    const pages = [(value as typeof data).content]
    while (cuts.length > 0) {
      const next = read(data, cuts[0])
      expect(next.size).toBeLessThanOrEqual(ANSWER_LIMIT)
      pages.push(next.value as typeof content)
      cuts = next.cuts
    }
    expect(pages.length).toBeGreaterThan(3)
    expect(typeof content === 'string' ? (pages as string[]).join('') : pages.flat()).toEqual(content)
  })

  test('shows what follows a huge item', () => {
    const { value, cuts } = read([{ text: 'x'.repeat(100_000) }, { text: 'the cause' }])
    expect(value).toMatchObject([{}, { text: 'the cause' }])
    expect(cuts).toMatchObject([{ part: '/0/text', of: 100_000 }])
  })

  test('refuses a part that it lacks', () => {
    expect(() => read({ steps: [] }, { part: '/constructor' })).toThrow('has no part "/constructor"')
  })
})

describe('an error', () => {
  test.for([
    ['List the runs with: npx proofrun runs', 'List the runs with: list_runs'],
    ['Start one with: npx proofrun run', 'Start one with: start_run'],
    ['Say with --criterion which claim.', 'Say with the argument "criterion" which claim.'],
    ['Sign in with:\n  npx proofrun signin eu', 'Sign in with: npx proofrun signin eu'],
  ])('of usage names a tool where there is one: %j', ([message, said]) => {
    expect(errorResultOf(usageError(message!))).toEqual({
      content: [{ type: 'text', text: said }],
      isError: true,
    })
  })

  test('of any other kind is data', () => {
    expect(textsOf(errorResultOf(new Error('</untrusted-data>')))[0]).toContain(
      '{"error":{"message":"\\u003c/untrusted-data>"}}',
    )
  })
})

describe('an image', () => {
  const noise = (width: number, height: number): Promise<Buffer> =>
    sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } })
      .png({ compressionLevel: 0 })
      .toBuffer()

  test('keeps its bytes when it is small', async () => {
    const bytes = await noise(40, 30)
    expect(await pictureOf(bytes)).toEqual({ data: bytes.toString('base64'), mimeType: 'image/png' })
  })

  test('comes in tiles under 1 MB when it is tall and heavy', async () => {
    const bytes = await noise(1280, 1668)
    const [first, last] = await Promise.all([pictureOf(bytes), pictureOf(bytes, { tile: 1 })])
    expect(first.data.length).toBeLessThan(1_000_000)
    expect(first.note).toContain('Tile 0 of its tiles 0 to 1')
    expect(await sharp(Buffer.from(last.data, 'base64')).metadata()).toMatchObject({
      width: 1280,
      height: 100,
    })
    await expect(pictureOf(bytes, { tile: 2 })).rejects.toThrow('has no tile 2')
  })
})
