// A real Selenium Grid. `SELENIUM_SERVER_JAR` is the path of its server's jar, which needs Java.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { copyOf } from '../examples/copy.ts'
import { config, e2e, freePort, Project, RUNNERS } from '../harness/index.ts'
import { PATIENCE, pathOf, type Service, startService } from './service.ts'

interface Status {
  nodes: { slots: { session: unknown; lastStarted: string }[] }[]
}

const JAR = process.env.SELENIUM_SERVER_JAR

describe.skipIf(!JAR)('a hub with two nodes', () => {
  const services: Service[] = []
  let hub: Service
  let target: { driver: string; url: string; capabilities: object }

  async function startRole(role: string, args: string[]): Promise<Service> {
    const port = await freePort()
    const line = [
      '-XX:TieredStopAtLevel=1',
      '-jar',
      JAR!,
      role,
      '--host',
      '127.0.0.1',
      '--port',
      `${port}`,
      ...args,
    ]
    const env = { SE_OFFLINE: 'true', SE_AVOID_STATS: 'true' }
    const service = await startService('java', line, { port, cwd: new Project({}).dir, env })
    services.push(service)
    return service
  }
  const slots = async (): Promise<Status['nodes'][0]['slots']> =>
    (await hub.ask<Status>('/status')).nodes.flatMap((node) => node.slots)
  const expectSessions = (count: number): Promise<void> =>
    expect.poll(async () => (await slots()).filter(({ session }) => session).length, PATIENCE).toBe(count)

  beforeAll(async () => {
    const bus = [
      '--publish-events',
      `tcp://127.0.0.1:${await freePort()}`,
      '--subscribe-events',
      `tcp://127.0.0.1:${await freePort()}`,
    ]
    hub = await startRole('hub', bus)
    const driver = [
      'display-name=chromium',
      `webdriver-executable=${pathOf('chromedriver')}`,
      'max-sessions=1',
      'stereotype={"browserName":"chrome"}',
    ]
    const node = [
      ...bus,
      '--grid-url',
      hub.url,
      '--detect-drivers',
      'false',
      '--driver-configuration',
      ...driver,
    ]
    await Promise.all([startRole('node', node), startRole('node', node)])
    await vi.waitUntil(async () => (await slots()).length === 2, PATIENCE)
    const options = { binary: pathOf('chromium'), args: ['--headless=new', '--no-sandbox'] }
    target = {
      driver: 'webdriver',
      url: hub.url,
      capabilities: { browserName: 'chrome', 'goog:chromeOptions': options },
    }
  })
  afterAll(() => Promise.all(services.map((service) => service.stop())))

  test("runs the shop's tests on both nodes", async () => {
    const shop = copyOf('shop')
    shop.write({
      'shop.config.ts': shop.read('proofrun.config.ts'),
      'proofrun.config.ts': `import shop from './shop.config.ts'
        export default { ...shop, workers: 2, targets: { grid: ${JSON.stringify(target)} },
          timeouts: { test: 120_000, action: 30_000, assertion: 30_000 } }`,
    })
    // A target has baselines of its own.
    const run = await shop.run(RUNNERS[0], { env: { PROOFRUN_UPDATE_BASELINES: 'all' } })
    // The invoice is a download, which stays on the node.
    const others = run.tests.filter(({ status }) => status !== 'passed')
    expect(new Set(others.map(({ name, failure }) => `${failure?.class}: ${name}`)), run.output).toEqual(
      new Set(['unsupported: an order has an invoice']),
    )
    expect(run.result.counts.passed).toBeGreaterThanOrEqual(28)
    expect((await slots()).map(({ lastStarted }) => Date.parse(lastStarted) > 0)).toEqual([true, true])
    await expectSessions(0)
  })

  test('when it is full, the run ends as setup_failed and leaves no session', async () => {
    const body = JSON.stringify({ capabilities: { alwaysMatch: target.capabilities } })
    const occupy = async (): Promise<string> => {
      const response = await fetch(`${hub.url}/session`, {
        method: 'POST',
        body,
        headers: { 'content-type': 'application/json; charset=utf-8' },
      })
      return ((await response.json()) as { value: { sessionId: string } }).value.sessionId
    }
    const taken = [await occupy(), await occupy()]
    await expectSessions(2)

    // The hub would queue the request for five minutes, so the failure is Proofrun's own.
    const run = await new Project({
      'proofrun.config.ts': config(`targets: { grid: ${JSON.stringify(target)} }`),
      'a.e2e.ts': e2e(`test('waits', async ({ page }) => expect(await page.title()).toBe(''))`),
    }).run(RUNNERS[0])
    expect(run.test('waits').failure?.class, run.output).toBe('setup_failed')
    expect(run.result.durationMs).toBeLessThan(240_000)

    // A request that was left in the queue would take a slot ahead of these.
    const release = (ids: string[]): Promise<unknown> =>
      Promise.all(ids.map((id) => fetch(`${hub.url}/session/${id}`, { method: 'DELETE' })))
    await release(taken)
    const again = Promise.all([occupy(), occupy()])
    let admitted: string[] = []
    again.then((ids) => (admitted = ids)).catch(() => {})
    await expect.poll(() => admitted, PATIENCE).toHaveLength(2)
    await release(admitted)
    await expectSessions(0)
  })
})
