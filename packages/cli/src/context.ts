import type { Output } from './output.ts'

/** What a command needs from its surroundings. */
export interface Context extends Output {
  cwd: string
  /** The project's folder, which is `cwd` or one above it. */
  root: string
}
