import bundles from './tsdown.config.ts'

const bundled = new Set(bundles.flatMap(({ entry }) => Object.values(entry as Record<string, string>)))

/** What the bundle starts from, by workspace. */
const workspaces: Record<string, { entry: string[] }> = {}
for (const file of bundled) {
  const [, workspace, entry] = /^([^/]+\/[^/]+)\/(.+)$/.exec(file)!
  ;(workspaces[workspace] ??= { entry: [] }).entry.push(entry)
}

export default {
  // A type that an exported signature names is in use.
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ['Xvfb', 'ffmpeg', 'ffprobe', 'script', 'xmllint'],
  workspaces: {
    ...workspaces,
    '.': {
      entry: ['.dependency-cruiser.js', 'compatibility/*.test.ts'],
      ignore: ['compatibility/samples/**'],
      // Those tests reach the private packages by the aliases of vitest.config.ts.
      ignoreDependencies: [/^@proofrun\//],
    },
    // These packages are started by the path of their program, which knip cannot follow.
    // The providers are imported by the projects that the tests write.
    'packages/conformance': {
      entry: ['src/**/*.{test,spec}.ts'],
      ignoreDependencies: ['jest', /^@ai-sdk\//],
    },
    'packages/ui': { entry: ['e2e/*.e2e.ts'] },
    'packages/bench': { entry: ['src/main.ts'] },
    scripts: {
      entry: ['*.js'],
      ignoreDependencies: ['@arethetypeswrong/cli', 'dependency-cruiser', 'publint', /^ox/],
    },
    'examples/*': { entry: ['proofrun.config.ts', '**/*.e2e.ts', 'app/public/js/*.js'] },
    // The web server's command starts Node-RED by its path, and names the settings.
    'examples/node-red': {
      entry: ['proofrun.config.ts', '**/*.e2e.ts', 'settings.cjs'],
      ignoreDependencies: ['node-red'],
    },
  },
}
