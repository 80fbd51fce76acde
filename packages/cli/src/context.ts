import type { Output } from './output.ts'

/** What a command needs from its surroundings. */
export interface Context extends Output {
  cwd: string
  findRoot(cwd: string): string
  /** Loads the project's config, so it fails when that is broken. */
  outputDirOf(root: string): Promise<string>
}
