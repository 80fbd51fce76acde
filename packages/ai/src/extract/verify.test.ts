import { expect, test } from 'vitest'
import { z } from 'zod'
import { verifyValue } from './verify.ts'

const page = '- heading "Order 1003"\n- listitem: Boston Fern'
const verify = (value: unknown, schema: z.ZodType): Promise<unknown> =>
  verifyValue(
    { reason: 'It shows none.', value },
    { schema, jsonSchema: z.toJSONSchema(schema, { io: 'input' }), page },
  )

test.for([
  ['"1003"', z.string(), '1003'],
  ['1003', z.string(), '1003'],
  ['1003', z.number(), 1003],
  ['"Boston Fern"', z.string().transform((text) => text.toUpperCase()), 'BOSTON FERN'],
  [
    '{"items":["Boston Fern"],"note":""}',
    z.object({ items: z.array(z.string()) }),
    { items: ['Boston Fern'] },
  ],
] as const)('%s is taken', async ([value, schema, expected]) => {
  expect(await verify(value, schema)).toEqual(expected)
})

test.for([
  ['"1004"', z.string(), 'evaluation_error', '"1004", which is not on the page'],
  ['{"a":[{"b":"Trowel"}]}', z.object({}), 'evaluation_error', '"Trowel", which is not on the page'],
  ['{"n":"1003"}', z.object({ n: z.number() }), 'evaluation_error', 'does not fit the schema at n'],
  ['{"n":', z.object({}), 'evaluation_error', 'not JSON'],
  [false, z.boolean(), 'evaluation_error', 'value'],
  [null, z.string(), 'not_found', 'It shows none.'],
] as const)('%s is refused', async ([value, schema, failureClass, says]) => {
  await expect(verify(value, schema)).rejects.toMatchObject({
    failureClass,
    message: expect.stringContaining(says),
  })
})
