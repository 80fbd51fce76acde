import path from 'node:path'
import { hasFlag } from '../command-line.ts'
import { ENTRIES, escapeRegExp, OWN_FILES } from '../entries.ts'
import type { ProjectSettings, UserConfig } from '../jest-types.ts'
import type { E2eFiles } from './e2e-files.ts'
import { isLeftToPreset, morePatterns, WRITTEN_BY_RUNS } from './patterns.ts'

/** What e2e files keep of the user's config: how modules are found and transformed. */
const INHERITED = `cache cacheDirectory dependencyExtractor extensionsToTreatAsEsm globals moduleDirectories
  moduleNameMapper modulePaths preset resolver transform transformIgnorePatterns`.split(/\s+/)
const EXTENSIONS = ['js', 'mjs', 'cjs', 'jsx', 'ts', 'mts', 'cts', 'tsx', 'json', 'node']
/**
 * Kept out of the project's index of files. Jest would mock packages with the first, repeat its warnings
 * about duplicate names for the second, and take the unit tests' snapshots for obsolete ones.
 */
const UNIT_MATTERS = ['/__mocks__/', '/package\\.json$', '\\.snap$']

export function isE2eProject(project: string | UserConfig): boolean {
  return typeof project === 'object' && project.runner === ENTRIES.runner
}

/** Enough for Jest to find the files and load our runner, which settles the rest. */
export function e2eProject(
  files: E2eFiles,
  user: UserConfig,
): UserConfig & { displayName: string; runner: string } {
  const { wiring, folder, searchRoot } = files
  const proofrun: ProjectSettings = { wiring, limitsWorkers: user.maxWorkers !== undefined }
  const builds = `^${escapeRegExp(searchRoot)}/(?:.*/)?dist/`
  return {
    ...(!user.preset && { resolver: ENTRIES.resolver }),
    ...Object.fromEntries(INHERITED.flatMap((key) => (user[key] === undefined ? [] : [[key, user[key]]]))),
    ...(!isLeftToPreset(user, 'transformIgnorePatterns') &&
      morePatterns(user, 'transformIgnorePatterns', OWN_FILES)),
    ...morePatterns(user, 'modulePathIgnorePatterns', ...UNIT_MATTERS),
    ...morePatterns(user, 'watchPathIgnorePatterns', WRITTEN_BY_RUNS),
    displayName: wiring.name,
    runner: ENTRIES.runner,
    rootDir: path.resolve(folder, user.rootDir ?? '.'),
    roots: [searchRoot],
    moduleFileExtensions: [...new Set([...((user.moduleFileExtensions ?? []) as string[]), ...EXTENSIONS])],
    // `--testMatch` and `--testRegex` apply to every project, and Jest refuses the two together.
    ...(!hasFlag('testRegex') && { testMatch: files.globs }),
    testRegex: [],
    testPathIgnorePatterns: ['/node_modules/', builds, files.isWanted ? `^(?!${files.pattern})` : '.'],
    // Counters in a function break it once `evaluate` sends it to the page.
    coveragePathIgnorePatterns: ['.'],
    testEnvironment: 'node',
    testEnvironmentOptions: { proofrun },
  }
}
