import { execFileSync } from 'node:child_process'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { type Diagnosis, doctor, init } from '../index.ts'
import { filesOf, installed, projectOf, SKILL, VITEST, write } from '../testing/project.ts'
import { checkNode } from './machine.ts'

// The install suite has a browser that starts.
beforeEach(() => void vi.stubEnv('PROOFRUN_BROWSER_PATH', '/no/such/browser'))
afterEach(() => void vi.unstubAllEnvs())

const problems = ({ checks }: Diagnosis, name: string): string[] =>
  checks
    .filter((check) => check.name === name && check.fix)
    .map(({ status, message, fix }) => `${status}: ${message} => ${fix}`)
const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern))

test('Node must be able to require an ES module', () => {
  const accepted = ['18.20.0', '20.9.0', '20.19.0', '21.7.0', '22.11.0', '22.12.0', '24.0.0'].filter(
    (version) => checkNode(version)[0].status === 'ok',
  )
  expect(accepted).toEqual(['20.19.0', '22.12.0', '24.0.0'])
})

test('a broken config hides nothing else, and each finding has its fix', async () => {
  const root = projectOf({
    ...installed('vitest', '3.2.0'),
    'proofrun.config.js': 'module.exports = { retrys: 1 }',
    'cases/cart.md': '---\nsuits: [a]\n---\n# Cart\n',
    'proofrun-knowledge/broken.md': '---\nkind: [\n',
  })
  const before = filesOf(root)
  const diagnosis = await doctor(root)
  expect(diagnosis.ok).toBe(false)
  expect(problems(diagnosis, 'runner')).toEqual(
    like(/3\.2\.0.*=> npm install --save-dev vitest@4/, /=> npx proofrun init/),
  )
  expect(problems(diagnosis, 'config')).toEqual(like(/^error.*retries/))
  expect(problems(diagnosis, 'browser')).toEqual(like(/^error.*no browser at.*=> Correct the browser-path/))
  expect(problems(diagnosis, 'cases')[0]).toMatch(/^error: cases\/cart.md:2/)
  expect(problems(diagnosis, 'knowledge')).toEqual(like(/^warning.*broken\.md/))
  expect(filesOf(root)).toEqual(before)
})

test('it finds what git exposes or hides, old skills, a missing login and a missing ffmpeg', async () => {
  vi.stubEnv('PROOFRUN_FFMPEG_PATH', 'no-ffmpeg')
  const root = projectOf({
    ...VITEST,
    'proofrun.config.js': "module.exports = { recording: 'required', secrets: { file: 'e2e.env' } }",
    'profiles.yaml': "profiles:\n  - { id: shop, env: local, account: qa, baseURL: 'https://shop.example' }",
    '.gitignore': 'node_modules\n*.png\ndist\n',
    '.auth/old.json': '{}',
    'e2e.env': 'PASSWORD=long-enough',
  })
  await init(root, { skills: true })
  write(root, { [SKILL]: 'Newer', 'dist/copy.e2e.js': '' })
  const git = (...args: string[]) => execFileSync('git', args, { cwd: root, stdio: 'ignore' })
  git('init')
  git('add', '.auth')

  const diagnosis = await doctor(root)
  expect(problems(diagnosis, 'ignore')).toEqual(
    like(
      /^error: Git tracks \.auth.*git rm/,
      /^error: Git does not ignore e2e\.env/,
      /^warning.*"\*\.png" at \.gitignore:2.*__baselines__/,
    ),
  )
  expect(problems(diagnosis, 'generated')).toEqual(like(/\.claude.*--update/, /\.agents.*--update/))
  expect(problems(diagnosis, 'profiles')).toEqual(like(/=> npx proofrun signin shop/))
  expect(problems(diagnosis, 'ffmpeg')).toEqual(like(/^error.*not found.*=> Install ffmpeg/))

  git('rm', '-r', '--cached', '.auth')
  write(root, {
    '.gitignore': 'node_modules\n*.png\n!**/__baselines__/\n!**/__baselines__/**\ndist\n.auth\ne2e.env\n',
  })
  await init(root, { update: true })
  const mended = await doctor(root)
  expect([
    ...problems(mended, 'ignore'),
    ...problems(mended, 'generated'),
    ...problems(mended, 'runner'),
  ]).toEqual([])
})

test('the model is called only when asked, and once', async () => {
  vi.stubEnv('OPENAI_API_KEY', '')
  const root = projectOf({
    'proofrun.config.js': `module.exports = { ai: { maxRetries: 0, model: {
      specificationVersion: 'v3', provider: 'openai.chat', modelId: 'm', supportedUrls: {},
      async doGenerate() { require('node:fs').appendFileSync(__dirname + '/calls', 'x'); throw new Error('No credit') },
    } } }`,
  })
  expect(problems(await doctor(root), 'model')).toEqual(like(/^warning: OPENAI_API_KEY is not set/))
  expect(filesOf(root).calls).toBeUndefined()
  expect(problems(await doctor(root, { askModel: true }), 'model')).toEqual(like(/^error.*No credit/))
  expect(filesOf(root).calls).toBe('x')
})
