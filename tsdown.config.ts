import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { defineConfig, type UserConfig } from 'tsdown'
import { z } from 'zod'
import { inPageBundle } from './adapters/webdriver/bundle.ts'
import { eventSchema } from './packages/results/src/schema/events.ts'
import { resultSchema } from './packages/results/src/schema/result.ts'

/** What package.json exports. */
const exported = {
  index: 'packages/sdk/src/entry/index.ts',
  reporters: 'packages/sdk/src/entry/reporters.ts',
  results: 'packages/sdk/src/entry/results.ts',
  driver: 'packages/sdk/src/entry/driver.ts',
  vitest: 'adapters/vitest/src/index.ts',
  jest: 'adapters/jest/src/index.ts',
}

const { index, ...others } = exported

/** Programs, and modules that are loaded by their file name. All of dist is one folder for their sake. */
const internal = {
  cli: 'packages/cli/src/main.ts',
  'device-list': 'packages/sdk/src/entry/device-list.ts',
  'driver-guard': 'adapters/webdriver/src/programs/guard.ts',
  jobs: 'packages/sdk/src/jobs/index.ts',
  launch: 'packages/sdk/src/launch/index.ts',
  look: 'packages/sdk/src/look/index.ts',
  supervisor: 'packages/sdk/src/coordinator/supervisor.ts',
  watchdog: 'packages/sdk/src/worker/watchdog-thread.ts',
  'vitest-runner': 'adapters/vitest/src/runner.ts',
  'vitest-worker': 'adapters/vitest/src/worker.ts',
  'jest-runner': 'adapters/jest/src/main/runner.ts',
  'jest-sequencer': 'adapters/jest/src/main/sequencer.ts',
  'jest-processor': 'adapters/jest/src/main/processor.ts',
  'jest-framework': 'adapters/jest/src/worker/framework.ts',
  'jest-transformer': 'adapters/jest/src/modules/transformer.ts',
}

/** Jest 29 loads a resolver with require() alone. */
const required = { 'jest-resolver': 'adapters/jest/src/modules/resolver.ts' }

function writeSchemas(): void {
  mkdirSync('dist/schemas', { recursive: true })
  for (const [name, schema] of Object.entries({ result: resultSchema, event: eventSchema })) {
    // As input, objects allow further keys, which later releases may add.
    const json = z.toJSONSchema(schema, { io: 'input', reused: 'ref' })
    writeFileSync(`dist/schemas/${name}.json`, JSON.stringify(json))
  }
}

/** Node can require an ES module, so `require` and `import` share one copy. Tools that read package.json want a `.cjs`. */
function writeCommonJsEntries(): void {
  for (const name of Object.keys(others))
    writeFileSync(`dist/${name}.cjs`, `module.exports = require('./${name}.mjs')\n`)
}

/** A CommonJS project's TypeScript takes no `.d.mts`. */
function copyTypesForCommonJs(): void {
  for (const name of readdirSync('dist').filter((file) => file.endsWith('.d.mts'))) {
    const text = readFileSync(`dist/${name}`, 'utf8').replaceAll(/(from "\.\/[^"]+)\.mjs"/g, '$1.cjs"')
    writeFileSync(`dist/${name.replace(/mts$/, 'cts')}`, text)
  }
}

const common: UserConfig = {
  platform: 'node',
  target: 'node20.19',
  fixedExtension: true,
  dts: false,
  logLevel: 'warn',
  checks: { legacyCjs: false, pluginTimings: false },
}
/** Node takes 0.1 s to load zod's hundred files, in every process. The package stays a dependency for its types. */
const withZod: UserConfig = { ...common, deps: { alwaysBundle: ['zod'] } }

export default defineConfig([
  {
    ...withZod,
    name: 'code',
    entry: { ...others, ...internal },
    copy: { from: 'node_modules/zod/LICENSE', rename: 'zod.LICENSE' },
    hooks: {
      'build:done'() {
        writeSchemas()
        writeCommonJsEntries()
      },
    },
  },
  // Alone, so that it shares no chunk: Jest loads it in its sandbox, where require() takes no ES module.
  { ...common, name: 'code', entry: { index }, format: ['esm', 'cjs'] },
  {
    ...common,
    name: 'code',
    entry: required,
    format: 'cjs',
  },
  { ...common, ...inPageBundle, name: 'code' },
  {
    ...common,
    name: 'types',
    entry: exported,
    dts: { emitDtsOnly: true },
    hooks: { 'build:done': copyTypesForCommonJs },
  },
])
