import { ENTRIES } from '../entries.ts'
import type { ProjectConfig } from '../jest-types.ts'
import { transformOptions } from '../modules/transforms.ts'
import type { Installation } from './installation.ts'

/** Settings for unit tests that a preset or a flag brings into every project. */
const NEUTRAL = {
  automock: false,
  clearMocks: false,
  detectLeaks: false,
  fakeTimers: { enableGlobally: false },
  resetMocks: false,
  resetModules: false,
  restoreMocks: false,
  setupFiles: [],
  setupFilesAfterEnv: [],
  snapshotResolver: undefined,
  snapshotSerializers: [],
  testEnvironmentOptions: {},
}

/** The config that e2e files run under. */
export function sandboxConfig(project: ProjectConfig, jest: Installation): ProjectConfig {
  return {
    ...project,
    ...NEUTRAL,
    ...transformOptions(project),
    resolver: project.resolver ?? ENTRIES.resolver,
    testEnvironment: jest.environment,
    testRunner: ENTRIES.framework,
  }
}
