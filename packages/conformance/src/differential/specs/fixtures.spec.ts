import { expect, mergeTests, test as base } from '@playwright/test'

const log: string[] = []
let sheds = 0

const test = base.extend<
  { size: string; pot: string; plant: string; light: void; unused: void },
  { shed: number }
>({
  size: ['small', { option: true }],
  pot: async ({ size }, use) => {
    log.push('pot')
    await use(`${size} pot`)
    log.push('pot gone')
  },
  plant: async ({ pot }, use) => {
    log.push('plant')
    await use(`fern in ${pot}`)
    log.push('plant gone')
  },
  light: [
    async ({ size: _size }, use) => {
      log.push('light')
      await use()
    },
    { auto: true },
  ],
  unused: ({ size }) => {
    throw new Error(`Nobody asked for a ${size} one.`)
  },
  shed: [({ browserName: _browserName }, use) => use(++sheds), { scope: 'worker' }],
})

test.describe.serial('in order', () => {
  test('automatic fixtures come first, then what is needed', ({ plant }) => {
    expect(plant).toBe('fern in small pot')
    expect(log).toEqual(['light', 'pot', 'plant'])
  })

  test('teardown runs in reverse', () => {
    expect(log.slice(3)).toEqual(['plant gone', 'pot gone', 'light'])
  })

  test('a worker fixture is made on demand', ({ shed }) => {
    expect(shed).toBe(1)
  })

  test('a worker fixture is shared', ({ shed }) => {
    expect([shed, sheds]).toEqual([1, 1])
  })
})

test.describe('with an option', () => {
  test.use({ size: 'large' })

  test('use reaches dependent fixtures', ({ pot }) => {
    expect(pot).toBe('large pot')
  })

  test.describe('nested', () => {
    test.use({ size: 'huge' })

    test('the innermost use wins', ({ size }) => {
      expect(size).toBe('huge')
    })
  })
})

const glazed = test.extend({ pot: ({ pot }, use) => use(`${pot}, glazed`) })

glazed('an override wraps the original', ({ plant }) => {
  expect(plant).toBe('fern in small pot, glazed')
})

const opened = base.extend({
  page: async ({ page }, use) => {
    await page.goto('/one')
    await use(page)
  },
})

opened('page can be overridden', async ({ page }) => {
  await expect(page).toHaveURL('/one')
})

mergeTests(test, base.extend<{ tool: string }>({ tool: 'rake' }))(
  'mergeTests joins fixtures',
  ({ pot, tool }) => {
    expect([pot, tool]).toEqual(['small pot', 'rake'])
  },
)

test.describe.serial('hooks', () => {
  const order: string[] = []
  test.beforeAll(() => void order.push('all'))
  test.beforeEach(() => void order.push('outer'))
  test.afterEach(() => void order.push('outer done'))

  test.describe('inner', () => {
    test.beforeEach(() => void order.push('inner'))
    test.afterEach(() => void order.push('inner done'))
    test.afterAll(() => void order.push('inner all done'))

    test('before hooks run from the outside in', () => {
      expect(order).toEqual(['all', 'outer', 'inner'])
    })
  })

  test('after hooks run from the inside out', () => {
    expect(order.slice(3)).toEqual(['inner done', 'outer done', 'inner all done', 'outer'])
  })
})

test('info has the title and tags', { tag: '@garden' }, () => {
  expect(test.info()).toMatchObject({ title: 'info has the title and tags', tags: ['@garden'], retry: 0 })
})
