// The e2e project's `runner`. Jest loads it in its main process, and only for a run that has e2e files.
import type { GlobalConfig, JestRunner, Listener, TestFile, Watcher } from '../jest-types.ts'

export default class ProofrunRunner implements JestRunner {
  readonly supportsEventEmitters = true
  readonly #globalConfig: GlobalConfig
  readonly #context: unknown
  readonly #listeners = new Map<string, Listener>()

  constructor(globalConfig: GlobalConfig, context: unknown) {
    this.#globalConfig = globalConfig
    this.#context = context
  }

  on(event: string, listener: Listener): () => void {
    this.#listeners.set(event, listener)
    return () => this.#listeners.delete(event)
  }

  async runTests(tests: TestFile[], watcher: Watcher): Promise<void> {
    // Not a static import: while Jest loads this file, it passes what is required to the user's transforms.
    const { runProject } = await import('./run-project.ts')
    const emit = async (event: string, payload: unknown[]): Promise<unknown> =>
      this.#listeners.get(event)?.(payload)
    const scheduler = { globalConfig: this.#globalConfig, context: this.#context, watcher, emit }
    // Jest gives one runner the files of every project that names it.
    for (const project of new Set(tests.map(({ context }) => context.config))) {
      const files = tests.filter(({ context }) => context.config === project)
      if (!watcher.isInterrupted()) await runProject(project, files, scheduler)
    }
  }
}
