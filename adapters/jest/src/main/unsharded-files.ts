import type { ProjectConfig } from '../jest-types.ts'

/** Under `--shard`: the files of each project in all shards together, which only the sequencer sees. */
export const unshardedFiles = new WeakMap<ProjectConfig, string[]>()
