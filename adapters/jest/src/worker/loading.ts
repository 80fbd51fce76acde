import type { Runtime } from '../jest-types.ts'

interface Hooks {
  loading(): void
  /** What this throws goes to `failed`. */
  loaded(): void
  failed(error: unknown): void
}

/**
 * jest-circus has no event between loading a file and running it. An error is kept from it, because it
 * would then skip its own teardown.
 */
export function watchLoading(runtime: Runtime, testPath: string, hooks: Hooks): void {
  const requireModule = runtime.requireModule.bind(runtime)
  const importModule = runtime.unstable_importModule.bind(runtime)
  const isTestFile = (from: string, rest: unknown[]): boolean => from === testPath && rest.length === 0

  runtime.requireModule = (from, ...rest) => {
    if (!isTestFile(from, rest)) return requireModule(from, ...rest)
    hooks.loading()
    try {
      requireModule(from)
      return hooks.loaded()
    } catch (error) {
      return hooks.failed(error)
    }
  }
  runtime.unstable_importModule = async (from, ...rest) => {
    if (!isTestFile(from, rest)) return importModule(from, ...rest)
    hooks.loading()
    try {
      await importModule(from)
      return hooks.loaded()
    } catch (error) {
      return hooks.failed(error)
    }
  }
}
