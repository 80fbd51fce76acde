import { rmSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { e2e, Project, RUNNERS } from '../harness/index.ts'

/** Its step takes three calls, the first a wrong one. A record in the brief can only be a gate's. */
const CONFIG = `
import { writeFileSync } from 'node:fs'
function planner({ history, brief }) {
  if (brief && process.env.HANG) return new Promise(() => writeFileSync('at-the-gate', ''))
  const name = ['Basket', 'Pay'][history.length]
  return name ? { action: 'click', target: { role: 'button', name } } : { action: 'done' }
}
export default { knowledge: true, timeouts: { ai: 0 }, ai: { planner, maxCalls: Number(process.env.CALLS ?? 99) } }`

const TEST = e2e(`
test('pays', async ({ page, ai }) => {
  await page.setContent('<button onclick="this.textContent = \\'Paid\\'">Pay</button>')
  await ai.act('Pay up')
  await expect(page.getByRole('button')).toHaveText('Paid')
})`)

describe.each(RUNNERS)('%s', (runner) => {
  test('learning writes nothing when frozen, and neither a failure, a signal nor a budget costs the result', async () => {
    const project = new Project({ 'proofrun.config.ts': CONFIG, 'a.e2e.ts': TEST })
    const frozen = await project.run(runner, { env: { PROOFRUN_PINS: 'frozen' } })
    expect(frozen.exitCode).toBe(0)
    expect(project.has('proofrun-knowledge')).toBe(false)

    const env = { PROOFRUN_PINS: 'off' }
    project.write({ 'proofrun-knowledge/learned': 'a file where the folder belongs' })
    const blocked = await project.run(runner, { env })
    expect(blocked.output).toContain('Knowledge: learning from this run failed')
    expect([blocked.exitCode, blocked.result.status]).toEqual([0, 'passed'])
    rmSync(project.path('proofrun-knowledge/learned'))

    const hanging = project.start(runner, { env: { ...env, HANG: '1' } })
    await vi.waitUntil(() => project.has('at-the-gate'), { timeout: 120_000 })
    hanging.child.kill('SIGINT')
    const stopped = await hanging.ended
    expect([stopped.exitCode, stopped.result.status]).toEqual([130, 'passed'])
    expect(stopped.junit).toContain('pays')
    expect(stopped.output).toMatch(/Knowledge: 3 learned.*\n.*the gates did not finish\. The run was stopped/)

    const short = await project.run(runner, { env: { ...env, CALLS: '4' } })
    expect(short.exitCode).toBe(0)
    expect(short.output).toMatch(/Knowledge: 3 held \(gates: 1 planner call,.*\n.*ai\.maxCalls/)
  })
})
