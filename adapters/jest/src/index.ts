import type { AdapterOptions } from '@proofrun/sdk/wiring'
import { configFolder } from './config/config-folder.ts'
import { E2eFiles } from './config/e2e-files.ts'
import { e2eProject } from './config/e2e-project.ts'
import { rootConfig } from './config/root-config.ts'
import type { UserConfig } from './jest-types.ts'

export type { AdapterOptions }

/** Spelt without Jest's types, so that it fits the `Config` of any version. */
export interface JestProject {
  displayName: string
  runner: string
}

/**
 * Adds a project named `e2e` for the `*.e2e.ts` files, beside your unit tests. Call it last, on the whole config.
 *
 * @example
 * module.exports = withProofrun({ testEnvironment: 'jsdom' })
 */
export function withProofrun<Config extends object>(
  config: () => Config | Promise<Config>,
  options?: AdapterOptions,
): () => Promise<Config>
export function withProofrun<Config extends object>(
  config: Promise<Config>,
  options?: AdapterOptions,
): Promise<Config>
export function withProofrun<Config extends object>(config?: Config, options?: AdapterOptions): Config
export function withProofrun(config: object = {}, options: AdapterOptions = {}): object {
  const folder = configFolder()
  const extend = (user: unknown): UserConfig => rootConfig(user as UserConfig, folder, options)
  if (typeof config === 'function') return async () => extend(await (config as () => unknown)())
  return 'then' in config ? Promise.resolve(config).then(extend) : extend(config)
}

/**
 * The e2e project alone, for a config that lists its own projects. Exclude the e2e files from the others.
 * `modules` is a config to take `moduleNameMapper`, `transform` and the like from.
 *
 * @example
 * module.exports = { projects: ['<rootDir>/packages/*', proofrunProject()] }
 */
export function proofrunProject(options: AdapterOptions = {}, modules: object = {}): JestProject {
  return e2eProject(new E2eFiles(configFolder(), options), modules as UserConfig)
}
