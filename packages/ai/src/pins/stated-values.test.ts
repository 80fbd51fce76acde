import { expect, test } from 'vitest'
import { droppedValues } from './stated-values.ts'

test.for<[request: string, keeps: string, drops: string, value: string]>([
  ['It says "Order placed"', 'order  placed.', 'Order', 'Order placed'],
  ["Search for 'pot', as it's cheap", 'pot', 'spot', 'pot'],
  ['It says “注文”', 'ご注文ください', '注意', '注文'],
  ['The total is $42.00.', '42', '$42.50', '$42.00'],
  ['The total is $42', 'Total $42.00', '€42.00', '$42'],
  ['It says "Total $42"', 'Total $42', 'Total $42.50', 'Total $42'],
  ['It costs 1.234,50 €', '1234.5', '1234', '1.234,50 €'],
  ['The balance is -5', '-5', '5', '-5'],
  ['It takes 15% off', '15 %', '115%', '15%'],
  ['It lists 3 orders', '3', 'h3', '3'],
  ['It lists 3 orders', '3', '2026-01-03', '3'],
  ['It lists three orders', '3', '2', 'three'],
  ['Order #1003 is refunded', '#1003', '#10030', '1003'],
  ['The postcode is 01234', '01234', '1234', '01234'],
  ['It is due on 5 March 2026', '2026-03-05', '2026-03-06', '5 March 2026'],
  ['It opens at 09:30.', '09:30', '09:45', '09:30'],
  ['Sign in as ann+1@example.com.', 'ann+1@example.com', 'ann@example.com', 'ann+1@example.com'],
  ['Go to /orders/7, and look', '/orders/7', '/orders', '/orders/7'],
  ['Open https://shop.test/a.', 'https://shop.test/a', 'https://shop.test/', 'https://shop.test/a'],
  ['Open http://localhost:3000/cart', '/cart', '/cart/7', 'http://localhost:3000/cart'],
  ['Open "https://shop.test/a/"', '/a', 'https://other.test/a', 'https://shop.test/a/'],
  ['Open localhost:3000', '/', 'cart', 'localhost:3000'],
  ['It ends after 2 minutes', '120000', '2000', '2'],
  ['The cart shows one item', '1', '2', 'one'],
  ['Use the code SAVE10', 'SAVE10', 'SAVE100', 'SAVE10'],
])('%s: %s keeps it, and %s does not', ([request, keeps, drops, value]) => {
  expect(droppedValues(request, [], [keeps])).toEqual([])
  expect(droppedValues(request, [], [drops])).toEqual([value])
})

test.for([
  'Write one e2e test of the h1 and/or its a11y',
  "1. Open the 2nd tab\n2. It's the one that isn't empty",
  'Add one teapot, for issue #123',
  'Add two tests. No one can sign in',
])('%j states no value', (request) => {
  expect(droppedValues(request, [], [])).toEqual([])
})

test('a time limit keeps a duration, and nothing else', () => {
  for (const time of ['5 seconds', '5s', 'five seconds', '5,000 ms'])
    expect(droppedValues(`Within ${time}`, [], [], ['5000'])).toEqual([])
  expect(droppedValues('5000 rows within 3 seconds', [], [], ['5000'])).toEqual(['5000', '3'])
})

test('listed values count too, and are not joined from two texts', () => {
  expect(droppedValues('', ['Ann Lee', '7', 'a.b'], ['Ann', 'Lee', '7.0', 'axb'])).toEqual(['Ann Lee', 'a.b'])
})
