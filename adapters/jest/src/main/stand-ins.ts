// Jest has room for one results processor and one sequencer, and gives neither any options.
// Ours take those places, and find the user's own here.
import { createRequire } from 'node:module'
import path from 'node:path'
import type { UserConfig } from '../jest-types.ts'

type Key = 'testResultsProcessor' | 'testSequencer'

const replaced = new Map<Key, () => string>()

function resolveFrom(rootDir: string, name: string): string {
  const request = name.replace(/^<rootDir>/, () => rootDir + path.sep)
  return createRequire(path.join(rootDir, 'package.json')).resolve(request)
}

export function standIn(key: Key, entry: string, user: UserConfig, rootDir: string): UserConfig {
  const theirs = user[key]
  if (typeof theirs === 'string' && theirs !== entry) replaced.set(key, () => resolveFrom(rootDir, theirs))
  return { [key]: entry }
}

/** The path of the module that the user's config named for this key. */
export function replacedModule(key: Key): string | undefined {
  return replaced.get(key)?.()
}
