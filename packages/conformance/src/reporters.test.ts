import { readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { config, e2e, junitVerdicts, Project, RUNNERS } from './harness/index.ts'

const TEST = e2e("test('passes', () => expect(1).toBe(1))")

describe.each(RUNNERS)('%s', (runner) => {
  test('a reporter that throws makes the run an error, and stops no other', async () => {
    const project = new Project({
      'a.e2e.ts': TEST,
      'proofrun.config.ts': `
        import { writeFileSync } from 'node:fs'
        import { html, junit } from 'proofrun/reporters'
        const types = []
        export default { reporters: [
          junit(),
          { name: 'early', onEvent() { throw new Error('no socket') } },
          { name: 'vandal', onEnd({ result }) { result.files.length = 0; return Promise.reject(new Error('no disk')) } },
          { name: 'mine', onEvent: ({ type }) => void types.push(type), onEnd: ({ dir, result }) => writeFileSync(dir + '/mine.json', JSON.stringify({ types, files: result.files.length })) },
          html(),
        ] }`,
    })
    const run = await project.run(runner)
    expect(run.result).toMatchObject({ status: 'error', complete: false, counts: { passed: 1 } })
    expect(run.result.failure).toMatchObject({
      class: 'reporting_failed',
      message: 'The reporter "early" failed: no socket',
      details: { also: [{ message: 'The reporter "vandal" failed: no disk' }] },
    })
    expect(JSON.parse(run.read('mine.json'))).toEqual({
      files: 1,
      types: expect.arrayContaining(['run.started', 'attempt.started', 'attempt.ended', 'run.ended']),
    })
    expect(run.junit).toContain('no disk')
    expect(run.read('report.html')).toContain('no disk')
    expect(run.exitCode).toBe(2)
  })

  test('an output folder that cannot be written is an error, and the reporters still run', async () => {
    const project = new Project({
      'a.e2e.ts': TEST,
      // Permissions would not stop root.
      taken: 'a file',
      'proofrun.config.ts': `import { junit } from 'proofrun/reporters'\n${config("outputDir: 'taken/runs', reporters: [junit({ outputFile: 'out.xml' })]")}`,
    })
    const run = await project.run(runner, { env: { TMPDIR: project.dir } })
    expect(run.output).toContain(`The run cannot be written to ${path.join(project.dir, 'taken/runs')}`)
    expect(junitVerdicts(readFileSync(project.path('out.xml'), 'utf8'))).toEqual({
      '(run)': ['error:reporting_failed'],
    })
    expect(run.exitCode).toBe(2)
  })
})
