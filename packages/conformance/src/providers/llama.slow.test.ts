// A real server with an untrained model. It shows that requests, schemas and errors get through, and nothing of judgement.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { e2e, freePort, type Outcome, Project, RUNNERS, start, type Started } from '../harness/index.ts'
import { tinyModel } from './tiny-model.ts'

const { LLAMA_SERVER } = process.env
const KEY = 'made-up-key'

const configOf = (url: string): string => `
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'

const local = createOpenAICompatible({
  name: 'llama',
  baseURL: '${url}/v1',
  apiKey: process.env.LLAMA_KEY,
  supportsStructuredOutputs: true,
})
export default { timeouts: { ai: 120_000 }, ai: { model: local('tiny'), maxRetries: 0 } }`

const TESTS = e2e(`
test.beforeEach(({ page }) => page.goto('data:text/html,<h1>Cart</h1>'))
test('answers', ({ ai }) => ai.check('The heading is Cart'))
test('too long', ({ ai }) => ai.check('It is polite', { text: 'Thank you. '.repeat(3000) }))
test('image', ({ ai }) => ai.check('It is legible', { evidence: ['screenshot'] }))`)

describe.skipIf(!LLAMA_SERVER)('llama-server', () => {
  let server: Started
  let project: Project

  beforeAll(async () => {
    const port = await freePort()
    const url = `http://127.0.0.1:${port}`
    project = new Project({
      'tiny.gguf': tinyModel(),
      'proofrun.config.ts': configOf(url),
      'a.e2e.ts': TESTS,
    })
    const options = `--host 127.0.0.1 --port ${port} --api-key ${KEY} --ctx-size 16384 --parallel 1 --threads 1`
    const args = ['--model', 'tiny.gguf', '--chat-template', 'chatml', ...options.split(' ')]
    server = start(LLAMA_SERVER!, args, { cwd: project.dir })
    const isUp = (): Promise<boolean> =>
      fetch(`${url}/health`).then(
        ({ ok }) => ok,
        () => false,
      )
    await Promise.race([
      vi.waitUntil(isUp, { timeout: 120_000, interval: 200 }),
      server.ended.then(({ output }) => Promise.reject(new Error(`llama-server ended:\n${output}`))),
    ])
  })
  afterAll(async () => {
    server.child.kill()
    await server.ended
  })

  describe.each(RUNNERS)('under %s', (runner) => {
    let run: Outcome
    beforeAll(async () => {
      run = await project.run(runner, { env: { LLAMA_KEY: KEY } })
    })

    test('it enforces the schema, and an answer that has only the right shape is no pass', () => {
      const { failure, evaluations } = run.test('answers')
      expect(failure).toMatchObject({
        class: 'evaluation_error',
        message: expect.stringContaining('it has the criterion "", which was not asked'),
      })
      expect(evaluations[0]!.model).toBe('llama.chat/tiny')
      expect(evaluations[0]!.inputTokens).toBeGreaterThan(1000)
      expect(evaluations[0]!.outputTokens).toBeGreaterThan(50)
    })

    test.each([
      ['too long', /HTTP 400.*too long for the model's context/],
      ['image', /image input is not supported/],
    ])('its error for %s is named', (name, message) => {
      expect(run.test(name).failure).toMatchObject({
        class: 'evaluation_error',
        message: expect.stringMatching(message),
      })
    })

    test('a wrong key is named', async () => {
      const refused = await project.run(runner, { env: { LLAMA_KEY: 'another', PROOFRUN_GREP: 'answers' } })
      expect(refused.test('answers').failure?.message).toMatch(/HTTP 401.*refused the API key/)
    })
  })
})
