// The shop's pins pass with no model, and catch bugs that are patched into a copy of its app.
import { expect, test } from 'vitest'
import { copyOf } from './examples/copy.ts'
import { freePort, type Project, RUNNERS } from './harness/index.ts'

type Patch = [file: string, before: string, after: string]

interface Bug {
  patch: Patch
  /** The file and the title of the test that should catch it. */
  caughtBy: [string, string]
  /** What the failure shows of the pin and of the page. */
  shows: string[]
}

const NEW_QUANTITY: Bug['caughtBy'] = ['cart', 'a new quantity changes the total']
const CHECKOUT: Bug['caughtBy'] = ['checkout', 'a buyer places an order']

const BUGS: Record<string, Bug> = {
  'the total ignores quantities': {
    patch: ['cart.js', 'sum + item.lineCents', 'sum + item.unitCents'],
    caughtBy: NEW_QUANTITY,
    shows: ['83.5', '46.5'],
  },
  'the badge counts lines, not items': {
    patch: ['cart.js', 'items.reduce((sum, item) => sum + item.quantity, 0)', 'items.length'],
    caughtBy: NEW_QUANTITY,
    shows: ['Cart (4)', 'Cart (2)'],
  },
  'the first line of the cart is drawn twice': {
    patch: ['public/js/items.js', '${rows}', '${rows[0]} ${rows}'],
    caughtBy: ['cart', 'the cart lists what was added'],
    shows: ['Hand Trowel', 'Boston Fern', '3 nodes'],
  },
  'each order has the status of the one before': {
    patch: [
      'public/js/orders.js',
      'const rows = orders.map(',
      'const rows = orders.map((order, at) => ({ ...order, status: orders.at(at - 1).status })).map(',
    ],
    caughtBy: ['orders', 'a refunded order says so'],
    shows: ['Refunded', 'Shipped'],
  },
  'dates are sorted as text': {
    patch: [
      'public/js/orders.js',
      'const rows = orders.map(',
      'const rows = orders.toSorted((a, b) => day(a.date).localeCompare(day(b.date))).map(',
    ],
    caughtBy: ['orders', 'orders are listed by date'],
    shows: ['Feb 3, 2025', 'Jan 14, 2025'],
  },
  'the status filter is sent under the wrong name': {
    patch: ['public/js/orders.js', '/orders?status=', '/orders?state='],
    caughtBy: ['orders', 'the status filter leaves out other orders'],
    shows: ['#1002', '#1001', '#1003'],
  },
  'the number of products is not updated by a search': {
    patch: ['public/js/home.js', "byId('status').textContent =", "if (!query) byId('status').textContent ="],
    caughtBy: ['catalogue', 'narrows the products'],
    shows: ['number 8', '2 nodes'],
  },
  'signing in forgets where it came from': {
    patch: ['public/js/login.js', 'form.dataset.next', 'form.dataset.nextPath'],
    caughtBy: ['sign-in', 'signing in leads back'],
    shows: ['"/orders"', '"/"'],
  },
  'an error toast with no role shows beside the confirmation': {
    patch: [
      'views.js',
      'is confirmed.</p>',
      'is confirmed.</p><p id="toast">We could not charge your card.</p>',
    ],
    caughtBy: CHECKOUT,
    shows: ['No error is shown', 'We could not charge your card.'],
  },
  'the street is saved from the wrong field': {
    patch: ['orders.js', 'requireText(fields.street,', 'requireText(fields.city,'],
    caughtBy: CHECKOUT,
    shows: ['"12 Orchard Lane"', '"Fernhill"'],
  },
}

function apply(project: Project, [file, before, after]: Patch): void {
  const source = project.read(file)
  if (!source.includes(before)) throw new Error(`${file} no longer holds: ${before}`)
  project.write({ [file]: source.replaceAll(before, () => after) })
}

/** The shop on a port of its own, with a judge that leaves a mark if it is ever asked. */
async function shop(assertionMs: number): Promise<Project> {
  const project = copyOf('shop')
  const port = String(await freePort())
  for (const file of ['app/server.js', 'profiles.yaml', 'proofrun.config.ts'])
    apply(project, [file, '4310', port])
  apply(project, [
    'proofrun.config.ts',
    'export default defineConfig({',
    `import { writeFileSync } from 'node:fs'
    export default defineConfig({
      timeouts: { test: 120_000, action: 60_000, assertion: ${assertionMs} },
      ai: { judge: () => writeFileSync(${JSON.stringify(project.path('asked'))}, '') },`,
  ])
  return project
}

test('a warm run asks no model, though it has one', { timeout: 600_000 }, async () => {
  const project = await shop(60_000)
  const run = await project.run(RUNNERS[0]!, { env: { PROOFRUN_PROFILE: 'eu' } })
  expect(run.exitCode, run.output).toBe(0)
  const checks = run.tests.flatMap(({ evaluations = [] }) => evaluations)
  expect(checks.map(({ verdict, source, calls }) => [verdict, source, calls])).toEqual(
    Array.from({ length: 9 }, () => ['pass', 'pin', 0]),
  )
  const acts = run.tests.flatMap((each) => each.acts ?? [])
  expect(acts.map(({ source, calls }) => [source, calls])).toEqual(
    Array.from({ length: 4 }, () => ['replayed', 0]),
  )
  expect(project.has('asked')).toBe(false)
})

test.for(
  Object.entries(BUGS).map(([name, bug], at) => ({ name, ...bug, runner: RUNNERS[at % RUNNERS.length]! })),
)('$name, under $runner', async ({ patch: [file, ...change], caughtBy: [suite, title], shows, runner }) => {
  const project = await shop(5000)
  apply(project, [`app/${file}`, ...change])
  const run = await project.run(runner, {
    args: [`${suite}.e2e`],
    env: { PROOFRUN_GREP: title, PROOFRUN_PROFILE: 'us', PROOFRUN_PINS: 'frozen' },
  })
  expect(run.exitCode, run.output).toBe(1)
  const failures = run.tests.flatMap(({ failure }) => failure ?? [])
  expect(failures, run.output).toMatchObject([{ class: 'evaluation_failed' }])
  for (const text of shows) expect(failures[0]!.message).toContain(text)
  expect(project.has('asked')).toBe(false)
})
