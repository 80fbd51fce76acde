// The real provider packages, against a loopback server that speaks their formats. The answers are scripted.
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { connect } from 'node:net'
import path from 'node:path'
import { json } from 'node:stream/consumers'
import type { Evaluation } from '@proofrun/results'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { e2e, type Outcome, Project, RUNNERS, serve, type Server } from '../harness/index.ts'
import { ANTHROPIC, breaches, GEMINI, OPENAI } from './schema-limits.ts'
import { type Body, chat, gemini, messages, responses, type Stop, USAGE, type Wire } from './wires.ts'

const KEY = 'made-up-4f9Qz81LmX20bT7cVw3R'
const ON_THE_PAGE = 'Maidenhair fern'

/** Each way to reach a model: its format, and how a user's config makes it. */
const PROVIDERS: Record<string, [Wire, string]> = {
  'openai-responses': [responses, "createOpenAI(settings)('gpt-4.1')"],
  'openai-chat': [chat, "createOpenAI(settings).chat('gpt-4.1')"],
  anthropic: [messages, "createAnthropic(settings)('claude-sonnet-4-5')"],
  'anthropic-tool': [messages, "createAnthropic(settings)('claude-sonnet-4-0')"],
  google: [gemini, "createGoogleGenerativeAI(settings)('gemini-2.5-flash')"],
  compatible: [
    chat,
    "createOpenAICompatible({ ...settings, name: 'local', supportsStructuredOutputs: true })('small')",
  ],
  'compatible-plain': [chat, "createOpenAICompatible({ ...settings, name: 'local' })('small')"],
}
const NAMES = Object.keys(PROVIDERS)

const answer = (quote: string): string =>
  JSON.stringify({
    criteria: [
      { id: 'c1', reason: 'It is.', quotes: [{ evidence: 'e1', text: quote }], verdict: 'pass', pin: null },
    ],
  })
const PASS = answer(ON_THE_PAGE)

type Respond = (wire: Wire, body: Body, tries: number) => [status: number, body: object]
const says =
  (text: string, stop: Stop = 'done'): Respond =>
  (wire, body) => [200, wire.reply(text, stop, body)]
/** Some proxies quote the key and the request in their errors. */
const fails =
  (status: number, message?: string): Respond =>
  (wire, body) => [
    status,
    wire.error(status, `${message ?? wire.tooLong} Key: ${KEY}. Got: ${JSON.stringify(body)}`),
  ]

/** What the server does, how many requests it must get, and the error that the check must end with. */
const CASES: Record<string, { respond?: Respond; requests?: number; error?: RegExp; billed?: true }> = {
  pass: { respond: says(PASS), billed: true },
  image: { respond: says(answer('')), billed: true },
  'busy-once': {
    respond: (wire, body, tries) => (tries === 1 ? fails(429, 'Slow down.') : says(PASS))(wire, body, tries),
    requests: 2,
    billed: true,
  },
  busy: { respond: fails(429, 'Slow down.'), requests: 2, error: /HTTP 429.*rate limit.*\nSlow down/ },
  'wrong-key': { respond: fails(401, 'Unknown.'), error: /HTTP 401.*refused the API key/ },
  broken: {
    respond: fails(500, 'Out of memory.'),
    requests: 2,
    error: /HTTP 500.*tried 2 times.*\nOut of memory/,
  },
  'too-long': { respond: fails(400), error: /HTTP 400.*too long for the model's context/ },
  'other-api': {
    respond: () => [200, { choices: 1, output: 1, candidates: 1 }],
    error: /not in this provider's format/,
  },
  filtered: { respond: says('', 'filter'), error: /content filter/, billed: true },
  refusal: { respond: says('I cannot help with that.', 'refusal'), error: /model refused/, billed: true },
  'cut-off': { respond: says(PASS.slice(0, -15), 'length'), error: /cut off.*maxOutputTokens/, billed: true },
  'empty-object': { respond: says('{}'), error: /cannot be used.*criteria/, billed: true },
  false: { respond: says('false'), error: /cannot be used.*object/, billed: true },
  unreachable: { requests: 0, error: /cannot be reached.*\n.*ECONNREFUSED/ },
}

/** What the planner answers, turn by turn. */
const PLAN = [
  { reason: 'It is the only box.', action: 'check', target: '{"role":"checkbox"}', value: null },
  { reason: 'It is ticked.', action: 'done', target: null, value: null },
]
const plans: Respond = (wire, body, tries) => says(JSON.stringify(PLAN[tries - 1]))(wire, body, tries)

/** One model that hands each request to the provider that its claim or step names, so that one run covers them all. */
const configOf = (url: string, closedPort: number): string => `
import { createAnthropic } from '@ai-sdk/anthropic'
import { createGoogleGenerativeAI } from '@ai-sdk/google'
import { createOpenAI } from '@ai-sdk/openai'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'

const MODELS = { ${NAMES.map((name) => `'${name}': (settings) => ${PROVIDERS[name]![1]}`).join(',\n')} }

function doGenerate(call) {
  const [, provider, name] = /Via (\\S+) comes ([\\w-]+)/.exec(JSON.stringify(call.prompt))
  const origin = name === 'unreachable' ? 'http://127.0.0.1:${closedPort}' : '${url}'
  return MODELS[provider]({ apiKey: '${KEY}', baseURL: [origin, provider, name].join('/') }).doGenerate(call)
}

const { specificationVersion } = MODELS.google({})
const model = { specificationVersion, provider: 'any', modelId: 'any', supportedUrls: {}, doGenerate }
export default { baseURL: '${url}', timeouts: { ai: 120_000, test: 120_000 }, ai: { model, maxRetries: 1 } }`

const TESTS = e2e(`
for (const name of ${JSON.stringify(Object.keys(CASES))}) {
  test(name, async ({ page, ai }) => {
    await page.goto('/')
    const evidence = [name === 'image' ? 'screenshot' : 'aria']
    const check = (provider) => ai.check('Via ' + provider + ' comes ' + name, { evidence })
    await Promise.allSettled(${JSON.stringify(NAMES)}.map(check))
  })
}

for (const provider of ${JSON.stringify(NAMES)}) {
  test('act via ' + provider, async ({ page, ai }) => {
    await page.goto('/')
    await ai.act('Via ' + provider + ' comes act')
    await expect(page.getByRole('checkbox')).toBeChecked()
  })
}`)

describe.each(RUNNERS)('providers, under %s', (runner) => {
  const received: { provider: string; name: string; route: string; key: unknown; body: Body }[] = []
  const requestsOf = (provider: string, name: string): typeof received =>
    received.filter((each) => each.provider === provider && each.name === name)
  let server: Server
  let run: Outcome

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, provider = '', name = '', ...route] = request.url!.split('/')
    const [wire] = PROVIDERS[provider]!
    const body = await json(request)
    received.push({ provider, name, route: route.join('/'), key: wire.key(request.headers), body })
    const [status, reply] = (name === 'act' ? plans : CASES[name]!.respond!)(
      wire,
      body,
      requestsOf(provider, name).length,
    )
    response
      .writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' })
      .end(JSON.stringify(reply))
  }

  beforeAll(async () => {
    server = await serve((request, response) => {
      if (request.method === 'POST') void respond(request, response)
      else
        response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(`<h1>${ON_THE_PAGE}</h1><input type="checkbox">`)
    })
    // The near end of a connection refuses others, and unlike a free port it cannot be given to another test's server.
    const held = connect({
      host: '127.0.0.1',
      port: Number(new URL(server.url).port),
      localAddress: '127.0.0.1',
    })
    await once(
      held.on('error', () => {}),
      'connect',
    )
    const project = new Project({
      'proofrun.config.ts': configOf(server.url, held.localPort!),
      'a.e2e.ts': TESTS,
    })
    run = await project.run(runner, { env: { PROOFRUN_PINS: 'off' } })
    held.destroy()
  })
  afterAll(() => server.close())

  test.each(Object.entries(CASES))(
    '%s decides its test, though the rejection is caught',
    (name, { error }) => {
      const { status, failure } = run.test(name)
      expect([status, failure?.class], failure?.message).toEqual(
        error ? ['error', 'evaluation_error'] : ['passed', undefined],
      )
    },
  )

  describe.each(NAMES)('%s', (provider) => {
    const [wire] = PROVIDERS[provider]!
    const sent = (name: string): ReturnType<Wire['read']> => wire.read(requestsOf(provider, name)[0]!.body)
    const evaluationOf = (name: string): Evaluation =>
      run
        .test(name)
        .evaluations.toSorted((a, b) => a.checkId.localeCompare(b.checkId, 'en', { numeric: true }))[
        NAMES.indexOf(provider)
      ]!

    test.each(Object.entries(CASES))('%s', (name, { requests = 1, error, billed }) => {
      const evaluation = evaluationOf(name)
      expect(evaluation.error ?? '').toMatch(error ?? /^$/)
      expect(evaluation.error ?? '').not.toMatch(new RegExp(`${ON_THE_PAGE}|You judge|Via `))
      expect(evaluation).toMatchObject({
        verdict: error ? 'error' : 'pass',
        calls: 1,
        ...(billed ? USAGE : { inputTokens: 0, outputTokens: 0 }),
      })
      const request = { route: expect.stringMatching(wire.path), key: KEY }
      expect(requestsOf(provider, name)).toMatchObject(Array.from({ length: requests }, () => request))
    })

    test('gets the evidence apart from the instructions, which give the shape of the answer', () => {
      const { system, user } = sent('pass')
      expect(JSON.stringify(user)).toContain(ON_THE_PAGE)
      expect(system).not.toContain(ON_THE_PAGE)
      const shape = JSON.parse(system.split('\n').at(-1)!)
      expect(shape.properties.criteria.items.required).toEqual(['id', 'reason', 'quotes', 'verdict', 'pin'])
    })

    test('plans a step, with the page apart from the instructions', () => {
      const { status, failure, acts } = run.test(`act via ${provider}`)
      expect(status, failure?.message).toBe('passed')
      expect(acts).toMatchObject([{ source: 'planned', calls: 2, inputTokens: 2 * USAGE.inputTokens }])
      const { system, user } = sent('act')
      expect(JSON.stringify(user)).toContain(ON_THE_PAGE)
      expect(system).not.toContain(ON_THE_PAGE)
    })

    test('gets the screenshot that the run keeps', () => {
      const { evidence, grounded } = evaluationOf('image')
      expect(sent('image').image).toBe(readFileSync(path.join(run.dir, evidence[0]!.path), 'base64'))
      expect(grounded).toBe(false)
    })
  })

  const enforcing = NAMES.filter((name) => name !== 'compatible-plain')
  test.each(enforcing)(
    '%s gets a schema within its limits, with the reason before the verdict',
    (provider) => {
      const [wire] = PROVIDERS[provider]!
      const schema = wire.read(requestsOf(provider, 'pass')[0]!.body).schema!
      expect(breaches(schema, wire.limits), JSON.stringify(schema)).toEqual([])
      const fields = Object.keys(schema.properties!.criteria!.items!.properties!)
      expect(fields).toEqual(['id', 'reason', 'quotes', 'verdict', 'pin'])
    },
  )

  test.each(enforcing)("%s gets the planner's schema within its limits", (provider) => {
    const [wire] = PROVIDERS[provider]!
    const schema = wire.read(requestsOf(provider, 'act')[0]!.body).schema!
    expect(breaches(schema, wire.limits), JSON.stringify(schema)).toEqual([])
    expect(Object.keys(schema.properties!)).toEqual(['reason', 'action', 'target', 'value'])
  })

  test('a server with no structured output is asked for JSON', () => {
    expect(requestsOf('compatible-plain', 'pass')[0]!.body.response_format).toEqual({ type: 'json_object' })
  })

  test('no output and no file of the run holds the key', () => {
    const files = readdirSync(run.dir, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    )
    expect(files.map(({ name }) => name)).toContain('result.json')
    const leaks = files.filter(({ parentPath, name }) =>
      readFileSync(path.join(parentPath, name)).includes(KEY),
    )
    expect(leaks).toEqual([])
    expect(run.output).not.toContain(KEY)
    expect(run.exitCode).toBe(2)
  })
})

test('the limits refuse an open, recursive schema with an optional field', () => {
  const schema = { type: 'object', properties: { within: { $ref: '#' } as object } }
  expect([OPENAI, ANTHROPIC, GEMINI].map((limits) => breaches(schema, limits))).toEqual([
    ['known keywords', 'objects are closed', 'every field is required'],
    ['known keywords', 'objects are closed'],
    ['known keywords'],
  ])
})
