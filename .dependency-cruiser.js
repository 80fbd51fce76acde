const DRIVERS = ['adapters/playwright', 'adapters/webdriver']
const RUNNERS = ['adapters/vitest', 'adapters/jest']
const EXTENSIONS = ['packages/profiles', 'packages/ai', 'packages/visual']
const REPORTERS = ['terminal', 'junit', 'html', 'github', 'diff'].map((name) => `reporters/${name}`)
const RESULTS = ['packages/results']
const CORE = ['packages/core', ...RESULTS]
const SDK = ['packages/sdk', ...CORE]

/** Packages, and what of ours they may import. A row names only packages of the rows above it. */
const LAYERS = [
  [RESULTS, []],
  [['packages/core', 'packages/knowledge', ...REPORTERS], RESULTS],
  [[...EXTENSIONS, ...DRIVERS], CORE],
  [['packages/sdk'], [...CORE, ...EXTENSIONS, ...DRIVERS, ...REPORTERS, 'packages/knowledge']],
  [[...RUNNERS, 'packages/mcp'], SDK],
  [['packages/ui'], [...SDK, 'reporters/html']],
  [['packages/cli'], [...SDK, ...RUNNERS, ...REPORTERS, 'packages/mcp', 'packages/ui']],
  // It tries the built package from outside.
  [['packages/conformance'], RESULTS],
  [['packages/bench'], [...CORE, 'packages/ai', 'packages/visual', ...DRIVERS]],
]

const PACKAGE = '^((?:packages|adapters|reporters)/[^/]+)/'
const TEST_CODE = '\\.test\\.tsx?$|/testing/|^packages/(?:conformance|bench)/'
const RUNNER_LIBRARY = 'vite|vitest|@vitest/[^/]+|jest|jest-[^/]+|@jest/[^/]+'
const DRIVER_LIBRARY = 'playwright[^/]*|@playwright/[^/]+|webdriver[^/]*|@wdio/[^/]+|puppeteer[^/]*'
const MODEL_LIBRARY = 'ai|@ai-sdk/[^/]+|openai|@anthropic-ai/[^/]+'

const inside = (folders) => `^(?:${folders.join('|')})/`
const library = (names) => `(?:^|/)node_modules/(?:${names})/`

const rules = [
  ...LAYERS.flatMap(([folders, allowed]) =>
    folders.map((folder) => ({
      name: `${folder} imports ${allowed.length > 0 ? `only ${allowed.join(', ')}` : 'nothing of ours'}`,
      from: { path: inside([folder]) },
      to: { path: PACKAGE, pathNot: inside([folder, ...allowed]) },
    })),
  ),
  {
    name: 'a new package needs a row in .dependency-cruiser.js',
    from: { path: PACKAGE, pathNot: inside(LAYERS.flatMap(([folders]) => folders)) },
    to: {},
  },
  {
    name: 'only a runner adapter imports a runner',
    from: { path: PACKAGE, pathNot: [inside(RUNNERS), TEST_CODE] },
    to: { path: library(RUNNER_LIBRARY) },
  },
  {
    name: 'only a driver imports a browser library',
    from: { path: PACKAGE, pathNot: [inside(DRIVERS), TEST_CODE] },
    to: { path: library(DRIVER_LIBRARY) },
  },
  {
    name: 'only packages/ai imports a model library',
    from: { path: PACKAGE, pathNot: [inside(['packages/ai']), TEST_CODE] },
    to: { path: library(MODEL_LIBRARY) },
  },
  {
    name: 'another package is imported by its @proofrun name',
    from: { path: PACKAGE },
    // Test helpers have no such name, so that none can reach the bundle.
    to: { path: PACKAGE, pathNot: ['^$1/', '/testing/'], dependencyTypesNot: ['aliased'] },
  },
  {
    name: 'source imports no test code',
    from: { path: PACKAGE, pathNot: TEST_CODE },
    to: { path: TEST_CODE, pathNot: 'node_modules' },
  },
  {
    name: 'packages form no cycle at run time',
    from: { path: PACKAGE },
    to: { pathNot: '^$1/', circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
  { name: 'every import resolves', from: {}, to: { couldNotResolve: true } },
]

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['main', 'types'],
    },
  },
}
