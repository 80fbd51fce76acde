import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import os from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { z } from 'zod'
import manifest from '../../../../package.json' with { type: 'json' }
import { serve } from '../harness/index.ts'
import { EmptyProject, repositoryIn, tarballIn } from './empty-project.ts'
import { JEST_CONFIGS, MISTAKES, PAGE, userFiles } from './user-files.ts'

const TOOLS = ['vitest@4', 'jest@30', 'typescript@6', '@types/node@20']
const RESULT = '.proofrun/latest/result.json'
const ENTRIES = Object.keys(manifest.exports)
  .filter((entry) => !entry.endsWith('.json'))
  .map((entry, index) => `export * as entry${index} from '${path.posix.join('proofrun', entry)}'`)
  .join('\n')

const scratch = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'proofrun-install-')))
const newFolder = () => mkdtempSync(path.join(scratch, 'f'))
const app = await serve({ '/': PAGE })

afterAll(async () => {
  await app.close()
  if (!process.env.CONFORMANCE_KEEP) rmSync(scratch, { recursive: true, force: true })
})

describe.each([
  ['a tarball', tarballIn],
  ['a git URL', repositoryIn],
])('installed from %s', (_, sourceIn) => {
  const project = new EmptyProject(newFolder())

  beforeAll(async () => {
    await project.install(await sourceIn(newFolder()), ...TOOLS)
    project.write(userFiles(app.url))
    const { exitCode, output } = await project.run(['vitest', 'run'], { PROOFRUN_UPDATE_BASELINES: 'all' })
    if (exitCode !== 0) throw new Error(`The run that writes the baseline failed:\n${output}`)
  })

  describe.each(['commonjs', 'module'])('in a project of type %s', (type) => {
    beforeAll(() =>
      project.write({
        'package.json': JSON.stringify({ ...project.readJson('package.json'), type }),
        'jest.config.js': JEST_CONFIGS[type],
      }),
    )

    test.each(['vitest run', 'jest'])('the test passes under plain `%s`', async (command) => {
      const earlier = project.readJson(RESULT).runId
      const { exitCode, output } = await project.run(command.split(' '))
      expect(exitCode, output).toBe(0)

      const result = project.readJson(RESULT)
      expect(result.runId).not.toBe(earlier)
      expect(result).toMatchObject({
        status: 'passed',
        complete: true,
        runner: { name: command.split(' ')[0] },
      })
      expect(result.files.flatMap((file) => file.tests)).toMatchObject([
        {
          status: 'passed',
          profile: 'shop',
          evaluations: [
            { verdict: 'pass', source: 'pin' },
            { verdict: 'pass', source: 'judge' },
          ],
          screenshots: [{ name: 'logo', status: 'matched' }],
        },
      ])
    })

    test.each([
      ['node16', 'node16'],
      ['bundler', 'preserve'],
    ])('with %s resolution, tsc reports the mistakes and nothing else', async (moduleResolution, module) => {
      const compilerOptions = { module, moduleResolution, strict: true, skipLibCheck: false, types: ['node'] }
      const files = ['cart.e2e.ts', 'proofrun.config.ts', 'vitest.config.ts', 'entries.ts', 'mistakes.ts']
      project.write({
        'entries.ts': ENTRIES,
        'mistakes.ts': MISTAKES,
        'tsconfig.json': JSON.stringify({ compilerOptions, files }),
      })
      const { output } = await project.run(['tsc', '--noEmit', '--pretty', 'false'])
      const places = output.match(/^\S.*error TS.*/gm)?.map((line) => line.replace(/\((\d+),.*/, ':$1'))
      expect(places, output).toEqual([3, 4, 5, 6, 7].map((line) => `mistakes.ts:${line}`))
    })
  })

  test.each(['proofrun', 'sdk'])('`%s inspect` reads the run', async (program) => {
    const { exitCode, stdout, output } = await project.run([program, 'inspect', '--json'])
    expect(exitCode, output).toBe(0)
    expect(JSON.parse(stdout)).toEqual(project.readJson(RESULT))
  })

  test('the JSON Schemas resolve, and tell a real result from an empty one', () => {
    const require = createRequire(path.join(project.dir, 'package.json'))
    const [result, event] = ['result', 'event'].map((name) =>
      z.fromJSONSchema(require(`proofrun/schemas/${name}.json`)),
    )
    expect(result.safeParse(project.readJson(RESULT)).error).toBeUndefined()
    expect([result.safeParse({}).success, event.safeParse({ type: 'run.started' }).success]).toEqual([
      false,
      false,
    ])
  })
})
