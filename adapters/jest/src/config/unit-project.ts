import path from 'node:path'
import { hasFlag } from '../command-line.ts'
import type { UserConfig } from '../jest-types.ts'
import type { E2eFiles } from './e2e-files.ts'
import { isLeftToPreset, morePatterns, WRITTEN_BY_RUNS } from './patterns.ts'

/** Jest 29 or 30 warns of these in a project. They take effect from the root config. */
const ROOT_ONLY = new Set(
  `bail changedFilesWithAncestor changedSince ci collectCoverage collectTests coverageProvider coverageReporters
  coverageThreshold expand findRelatedTests forceExit json lastCommit listTests logHeapUsage maxConcurrency
  maxWorkers noStackTrace notify notifyMode onlyChanged onlyFailures outputFile passWithNoTests projects randomize
  replname reporters runTestsByPath showSeed silent testFailureExitCode testNamePattern testResultsProcessor
  testSequencer testTimeout updateSnapshot useStderr verbose watch watchAll watchPlugins watchman
  workerGracefulExitTimeout workerIdleMemoryLimit workerThreads`.split(/\s+/),
)

export function withoutE2eFiles(config: UserConfig, { pattern }: E2eFiles): UserConfig {
  return {
    ...config,
    // Jest adds this list to a preset's. It also keeps the files out of coverage reports.
    ...morePatterns(config, 'modulePathIgnorePatterns', pattern),
    // `--runTestsByPath` heeds only this one.
    ...(!isLeftToPreset(config, 'testPathIgnorePatterns') &&
      morePatterns(config, 'testPathIgnorePatterns', pattern)),
    ...morePatterns(config, 'watchPathIgnorePatterns', WRITTEN_BY_RUNS),
  }
}

/** The user's root config as a project. */
export function unitProject(user: UserConfig, folder: string): UserConfig {
  return {
    // Selecting needs a name, but Jest would print it before every file of every run.
    ...(hasFlag('selectProjects', 'ignoreProjects') && { displayName: 'unit' }),
    ...Object.fromEntries(Object.entries(user).filter(([key]) => !ROOT_ONLY.has(key))),
    // In a project, Jest takes a relative one from the working directory.
    ...(user.rootDir && { rootDir: path.resolve(folder, user.rootDir) }),
  }
}
