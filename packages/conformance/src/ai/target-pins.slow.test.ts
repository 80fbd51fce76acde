import { expect, onTestFinished, test } from 'vitest'
import { e2e, Project, RUNNERS, serve } from '../harness/index.ts'

const PINS = '__pins__/a.e2e.ts.json'

const PAGE = `<meta name=viewport content="width=device-width"><h1>Order</h1><button></button><script>
  const [title, pay] = document.body.children
  const isNarrow = innerWidth < 600
  pay.textContent = isNarrow ? 'Pay now' : 'Pay'
  pay.onclick = () => (title.textContent = isNarrow ? 'Paid' : 'Paid in full')
</script>`

/** Both go by the page, so it does not matter which target pins first. */
const MODELS = `
export const planner = ({ history, tree }) => {
  if (history.length > 0) return { action: 'done' }
  const name = /button "(.*?)"/.exec(tree)[1]
  return { action: 'click', target: { role: 'button', name } }
}
export const judge = ({ criteria: [{ id }], evidence: [evidence] }) => {
  const text = /heading "(.*?)"/.exec(evidence.text)[1]
  const pin = [{ find: { role: 'heading' }, are: [{ text }] }]
  return { criteria: [{ id, verdict: 'pass', reason: 'It is there.', quotes: [{ evidence: 'e1', text }], pin }] }
}`

test.for(RUNNERS)(
  'targets whose pages differ keep their own pins, under %s',
  { timeout: 400_000 },
  async (runner) => {
    const server = await serve({ '/': PAGE })
    onTestFinished(() => server.close())
    const project = new Project({
      'a.e2e.ts': e2e(`test('pays', async ({ page, ai }) => {
        await page.goto('/')
        await ai.act('pay')
        await ai.check('it confirms the payment')
      })`),
      'models.js': MODELS,
      'proofrun.config.ts': `import { judge, planner } from './models'
        export default { baseURL: '${server.url}', timeouts: { test: 120_000 },
          targets: { desk: { driver: 'playwright' }, phone: { driver: 'playwright', device: 'Pixel 7' } },
          ai: process.env.PROOFRUN_PINS === 'update' ? { judge, planner } : {} }`,
    })
    const listed = async (): Promise<{ target?: string }[]> =>
      JSON.parse((await project.cli('pins', 'list', '--json')).stdout).pins

    const updated = await project.run(runner, { env: { PROOFRUN_PINS: 'update' } })
    expect(updated.exitCode, updated.output).toBe(0)
    const pins = project.read(PINS)
    const own = expect.stringMatching(/^(desk|phone)$/)
    expect((await listed()).map(({ target }) => target)).toEqual([undefined, own, undefined, own])
    expect((await project.cli('pins', 'pending')).output).toContain('No check of this run is waiting')

    const frozen = await project.run(runner, { env: { PROOFRUN_PINS: 'frozen' } })
    expect(frozen.exitCode, frozen.output).toBe(0)
    for (const title of ['a.e2e.ts > pays [desk]', 'a.e2e.ts > pays [phone]'])
      expect(frozen.test(title)).toMatchObject({
        acts: [{ source: 'replayed' }],
        evaluations: [{ source: 'pin' }],
      })
    expect((await project.cli('pins', 'prune')).output).toContain('Removed 0 pins')
    expect(project.read(PINS)).toBe(pins)

    const [{ checkId }] = updated.test('a.e2e.ts > pays [phone]').evaluations!
    const pin = '[{"find":{"role":"heading","text":"Paid"},"count":1}]'
    const added = await project.cli('pins', 'add', checkId, '--run', updated.dir, '--pin', pin)
    expect(added.output).toContain('"it confirms the payment" (target phone)')
  },
)
