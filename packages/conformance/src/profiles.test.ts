import { describe, expect, onTestFinished, test } from 'vitest'
import { config, e2e, type Outcome, Project, RUNNERS, serve } from './harness/index.ts'

const TESTS = e2e(`
test('visits its own site', async ({ page, profile }) => {
  await page.goto('/')
  await expect(page.getByRole('heading')).toHaveText(profile.name)
})
test('knows its entry', ({ profile, baseURL }) => {
  expect(profile).toMatchObject({ env: 'staging', baseURL, tags: profile.id === 'us' ? ['core'] : [] })
})
test('is for one profile', { profiles: 'eu' }, ({ profile }) => expect(profile.id).toBe('eu'))
test('is for another environment', { envs: 'local' }, ({ profile }) => expect(profile.env).toBe('local'))`)

const profiles = (us: string, eu = us): string => `profiles:
  - { id: dev, env: local, baseURL: '${us}' }
  - id: us
    name: United States
    env: staging
    baseURL: ${us}
    tags: [core]

  - id: eu
    name: Europe
    env: staging
    baseURL: ${eu}
`

async function site(name: string): ReturnType<typeof serve> {
  const server = await serve({ '/': `<h1>${name}</h1>` })
  onTestFinished(server.close)
  return server
}

function expectRefusal(run: Outcome, message: string): void {
  expect(run.exitCode, run.output).toBe(2)
  expect(run.result).toMatchObject({
    status: 'error',
    failure: { class: 'usage', message },
    counts: { passed: 0, failed: 0 },
  })
  expect(run.output.split(message), run.output).toHaveLength(2)
  expect(run.output).not.toMatch(/^\s+(?:at|❯) .*:\d+:\d+/m)
  expect(run.junit).toMatch(/<error [^>]*type="usage"/)
}

describe.each(RUNNERS)('%s', (runner) => {
  test('each test runs once for each profile of the environment that PROOFRUN_ENV names', async () => {
    const [us, eu] = [await site('United States'), await site('Europe')]
    const run = await new Project({
      'shop.e2e.ts': TESTS,
      'proofrun.config.ts': config("defaultEnv: 'local'"),
      'profiles.yaml': `\uFEFF${profiles(us.url, eu.url).replaceAll('\n', '\r\n')}`,
    }).run(runner, { env: { PROOFRUN_ENV: 'staging' } })

    expect(run.exitCode, run.output).toBe(0)
    expect(run.result.selection).toMatchObject({ env: 'staging', profiles: ['us', 'eu'] })
    expect(run.tests.map(({ testId, status }) => `${testId}: ${status}`).toSorted()).toEqual([
      'shop.e2e.ts > is for another environment [eu]: skipped',
      'shop.e2e.ts > is for another environment [us]: skipped',
      'shop.e2e.ts > is for one profile [eu]: passed',
      'shop.e2e.ts > is for one profile [us]: skipped',
      'shop.e2e.ts > knows its entry [eu]: passed',
      'shop.e2e.ts > knows its entry [us]: passed',
      'shop.e2e.ts > visits its own site [eu]: passed',
      'shop.e2e.ts > visits its own site [us]: passed',
    ])
    expect(run.test('is for another environment').skipReason).toBe(
      'It runs only in local, and this is staging.',
    )
    for (const { requests } of [us, eu]) expect(requests.filter((each) => each === 'GET /')).toHaveLength(1)
  })

  test.each([
    {
      mistake: 'a misspelt key',
      edit: (file: string) => file.replace('tags', 'tag'),
      env: 'staging',
      message: 'profiles.yaml:7: "profiles[1].tag" is not a known key. The nearest valid one is "tags".',
    },
    {
      mistake: 'an unknown environment',
      edit: (file: string) => file,
      env: 'stagin',
      message:
        'There is no environment "stagin" in profiles.yaml. It has: local, staging. The nearest valid one is "staging".',
    },
  ])('$mistake gives one message and exit code 2, and reaches no site', async ({ edit, env, message }) => {
    const { url, requests } = await site('United States')
    const project = new Project({
      'a.e2e.ts': TESTS,
      'b.e2e.ts': TESTS,
      'profiles.yaml': edit(profiles(url)),
    })
    expectRefusal(await project.run(runner, { env: { PROOFRUN_ENV: env } }), message)
    expect(requests).toEqual([])
  })
})

test('from outside the project, PROOFRUN_ROOT finds it, and flags and variables narrow its profiles together', async () => {
  const entry = (id: string, tag: string): string =>
    `  - { id: ${id}, env: local, baseURL: 'http://127.0.0.1:1', tags: [${tag}] }\n`
  const project = new Project({
    'a.e2e.ts': e2e("test('has a profile', ({ profile }) => expect(profile.env).toBe('local'))"),
    'proofrun.config.ts': `console.log('from the config')\n${config("defaultEnv: 'local'")}`,
    'profiles.yaml': `profiles:\n${entry('us', 'core')}${entry('eu', 'core')}${entry('uk', 'extra')}`,
    'other/package.json': '{}',
  })
  const outside = (...args: string[]): Promise<Outcome> =>
    project.run('proofrun', { args, cwd: 'other', env: { PROOFRUN_ROOT: '..', PROOFRUN_SKIP_PROFILE: 'eu' } })

  const run = await outside('run', '--runner', RUNNERS[0]!, '--profile-tag', 'core')
  expect(run.exitCode, run.output).toBe(0)
  const inspected = await outside('inspect', '--json')
  expect(inspected.output).toContain('from the config')
  expect(JSON.parse(inspected.stdout).selection).toMatchObject({
    profiles: ['us'],
    profilesLeftOut: ['eu', 'uk'],
  })
})
