import { describe, expect, test } from 'vitest'
import { addAdapter } from './edit.ts'

const V = "import { proofrun } from 'proofrun/vitest'"
const J = "import { withProofrun } from 'proofrun/jest'"
const R = "const { withProofrun } = require('proofrun/jest')"
const DEFINE = "import { defineConfig } from 'vitest/config'"

/** What lies between « and » is what the edit adds. */
const SHAPES: Record<'vitest' | 'jest', Record<string, string>> = {
  vitest: {
    'an empty object': `«${V}\n\n»export default {« plugins: [proofrun()] »}\n`,
    'no plugins': `${DEFINE}«\n${V}»\n\nexport default defineConfig({\n  test: { globals: true }, // é😀«\n  plugins: [proofrun()],»\n})\n`,
    'tabs, double quotes and semicolons': `import react from "react"; // why«\nimport { proofrun } from "proofrun/vitest";»\nexport default {\n\tplugins: [\n\t\treact()«,» // last«\n\t\tproofrun()»\n\t]\n};\n`,
    'an empty list': `${DEFINE}«\n${V}»\nexport default defineConfig({ 'plugins': [«proofrun()»] })\n`,
    'a function': `${DEFINE}«\n${V}»\nexport default defineConfig(({ mode }) => ({ plugins: [a(mode)«, proofrun()»] }))\n`,
    'an async function with a body': `${DEFINE}«\n${V}»\nexport default defineConfig(async () => {\n  const b = () => { return 1 }\n  return { plugins: [b()«, proofrun()»] }\n})\n`,
    mergeConfig: `import base from './vite.config'«\n${V}»\nexport default mergeConfig(base, defineConfig({ test: {}«, plugins: [proofrun()]» }))\n`,
    projects: `${DEFINE}«\n${V}»\nexport default defineConfig({ test: { projects: ['packages/*'] }«, plugins: [proofrun()]» })\n`,
    'a project that is named e2e': `«${V}\n\n»export default { test: { projects: [{ test: { name: 'e2e' } }] }«, plugins: [proofrun({ name: 'proofrun' })]» }\n`,
    'a variable': `«${V}\n\n»const config = { plugins: [«proofrun()»] } satisfies Config\nexport default config\n`,
    'plugins from a variable': `«${V}\n\n»const plugins = []\nexport default { plugins«: [plugins, proofrun()]» }\n`,
    'plugins from a call': `«${V}\n\n»export default { ...base, plugins: «[»all()«, proofrun()]» }\n`,
    'a header': `/// <reference types="vitest/config" />\n«${V}\n\n»// Ours\nexport default {« plugins: [proofrun()] »}\n`,
    CommonJS: `«const { proofrun } = require('proofrun/vitest')\n\n»module.exports = {« plugins: [proofrun()] »}\n`,
  },
  jest: {
    'a typed object': `// @ts-check\n«${R};\n\n»/** @type {import('jest').Config} */\nmodule.exports = «withProofrun(»{\n  preset: 'ts-jest',\n}«)»;\n`,
    'a directive': `'use strict'«\n${R}»\nmodule.exports = «withProofrun(»{}«)»\n`,
    createDefaultPreset: `const { createDefaultPreset } = require("ts-jest");«\nconst { withProofrun } = require("proofrun/jest");»\n\nconst { transform } = createDefaultPreset();\nmodule.exports = «withProofrun(»{ transform: { ...transform } }«)»;\n`,
    TypeScript: `/** @jest-config-loader esbuild-register */\nimport type { Config } from 'jest'«\n${J}»\nconst config: Config = {}\nexport default «withProofrun(»config«)»\n`,
    'export =': `«${J}\n\n»export = «withProofrun(»{}«)»\n`,
    'an async arrow': `«${J}\n\n»export default «withProofrun(»async () => ({ verbose: true })«)»\n`,
    'an async function': `«${J}\n\n»export default «withProofrun(»async function config() { return {} }«)»\n`,
    'next/jest': `import nextJest from 'next/jest.js'«\n${J}»\nconst create = nextJest({ dir: './' })\nexport default «withProofrun(»create({})«)»\n`,
    'a project that is named e2e': `«${R}\n\n»module.exports = «withProofrun(»{ projects: [{ displayName: 'e2e' }] }«, { name: 'proofrun' })»\n`,
  },
}

const FORMS: Record<string, (text: string) => string> = {
  plain: (text) => text,
  'BOM and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
}

describe.each(['vitest', 'jest'] as const)('%s', (runner) => {
  test.each(Object.entries(SHAPES[runner]))('edits %s and nothing else', (_, marked) => {
    for (const form of Object.values(FORMS)) {
      const edited = addAdapter(runner, 'config.ts', form(marked.replace(/«[^»]*»/g, '')))
      expect(edited).toEqual({ text: form(marked.replace(/[«»]/g, '')) })
    }
  })
})

test.each([
  ['vitest', 'export default { ...base }', 'may come from elsewhere'],
  ['vitest', 'export default { plugins: [], ...base }', 'may come from elsewhere'],
  ['vitest', 'export default { get plugins() { return [] } }', 'may come from elsewhere'],
  ['vitest', 'export default makeConfig({})', 'not one plain object'],
  ['vitest', 'export default mergeConfig(a, b)', 'not one plain object'],
  ['vitest', 'export default () => { if (a) return {}; return {} }', 'not one plain object'],
  ['vitest', 'const c = {}; c.plugins = []; export default c', 'not one plain object'],
  ['vitest', "export default { root: 'src' }", 'sets `root`'],
  ['vitest', 'const proofrun = 1; export default {}', 'something named proofrun'],
  ['vitest', "export { default } from './base'", 'does not end by exporting'],
  ['jest', 'module.exports = {}; module.exports.bail = 1', 'does not end by exporting'],
  ['jest', 'module.exports = {', 'could not be parsed'],
  ['jest', `module.exports = ${'['.repeat(100_000)}`, 'could not be parsed'],
  ['jest', '', 'does not end by exporting'],
] as const)('%s config %#: an edit is not certain', (runner, text, doubt) => {
  expect(addAdapter(runner, 'config.js', text)).toEqual({ doubt: expect.stringContaining(doubt) })
})
