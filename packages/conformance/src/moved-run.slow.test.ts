import { cpSync, rmSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { e2e, Project, RUNNERS } from './harness/index.ts'

const FILES = {
  'a.e2e.ts': e2e(`
test('the logo', async ({ page }) => {
  await page.setContent('<body style="background: ' + process.env.COLOUR + '">')
  await expect(page).toHaveScreenshot('logo')
})`),
  'proofrun.config.ts': `import { diff, github, html, junit } from 'proofrun/reporters'
    export default { reporters: [junit(), html(), github(), diff({ against: 'latest' })] }`,
}

describe.each(RUNNERS)('%s', (runner) => {
  test('a failed run from CI explains itself there, and is read, diffed and accepted in another checkout', async () => {
    const ci = new Project(FILES)
    const good = await ci.run(runner, { env: { COLOUR: 'white', PROOFRUN_UPDATE_BASELINES: 'all' } })
    expect(good.output).toContain('There is no earlier run')
    const github = { GITHUB_STEP_SUMMARY: ci.path('summary.md'), GITHUB_WORKSPACE: path.dirname(ci.dir) }
    const bad = await ci.run(runner, { env: { COLOUR: 'green', ...github } })
    expect(bad.exitCode, bad.output).toBe(1)
    expect(bad.stdout).toContain(
      `\n::error file=${path.basename(ci.dir)}/a.e2e.ts,line=4,col=22,title=a.e2e.ts > the logo::`,
    )
    expect(ci.read('summary.md')).toMatch(/Proofrun failed: 1 failed[^]*the logo[^]*toHaveScreenshot/)
    expect(bad.output).toContain('New failures (1)')
    expect(bad.read('diff.md')).toContain('### Changed screenshots (1)')

    const home = new Project(FILES)
    cpSync(ci.path('__baselines__'), home.path('__baselines__'), { recursive: true })
    for (const [name, { dir }] of Object.entries({ good, bad }))
      cpSync(dir, home.path(`downloads/${name}`), { recursive: true })
    const reported = JSON.parse(bad.read('diff.json'))
    rmSync(ci.dir, { recursive: true })
    rmSync(home.path('downloads/bad/report.html'))

    expect((await home.cli('inspect', 'downloads/bad', '--test', '0')).output).toContain('logo: different')
    expect(JSON.parse((await home.cli('diff', 'downloads/good', 'downloads/bad', '--json')).stdout)).toEqual(
      reported,
    )
    expect((await home.cli('diff', 'downloads/bad', 'downloads/good', '--markdown')).stdout).toContain(
      '### Fixed (1)',
    )
    expect((await home.cli('report', 'downloads/bad')).exitCode).toBe(0)
    expect(home.read('downloads/bad/report.html')).toContain('the logo')
    expect((await home.cli('baselines', 'accept', 'downloads/bad', '--all')).exitCode).toBe(0)
    const after = await home.run(runner, { env: { COLOUR: 'green' } })
    expect(after.exitCode, after.output).toBe(0)
  })
})
