import path from 'node:path'
import { sha256, type TestIdentity, titleOf } from '@proofrun/results'

export type NamedTest = Pick<TestIdentity, 'testId' | 'file' | 'describePath' | 'name' | 'profile' | 'case'>

export interface BaselineKey {
  test: NamedTest
  /** The name that the test gave, or the place among its unnamed screenshots. */
  name: string | number
  browserName: string
  /** Absent for a baseline that all platforms share. */
  platform: string | undefined
}

/** With the hash these stay under 143 bytes, which is the limit of an encrypted home folder. */
const BYTES = { title: 50, name: 28, profile: 20, browser: 10 }

/** Lower-case letters and digits of any script, joined by hyphens. */
function slugOf(text: string, limitBytes: number): string {
  const words = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-/, '')
  const { read } = new TextEncoder().encodeInto(words, new Uint8Array(limitBytes))
  return words.slice(0, read).replace(/-$/, '')
}

/** Only the id tells tests with one title apart. Its profile label is of no use: it comes and goes. */
function ordinalOf(test: NamedTest): number {
  const suffix = titleOf(test).slice([...test.describePath, test.name].join(' > ').length)
  return Number(/^ \((\d+)\)/.exec(suffix)?.[1] ?? 1)
}

/** A baseline's POSIX path from the project root. The words are for people; the hash keeps names apart. */
export function baselinePath({ test, name, browserName, platform }: BaselineKey): string {
  const identity = [test.describePath, test.name, ordinalOf(test), name, test.profile, browserName]
  const parts = [
    slugOf(test.name, BYTES.title),
    slugOf(String(name), BYTES.name),
    slugOf(test.profile, BYTES.profile),
    slugOf(browserName, BYTES.browser),
    sha256(JSON.stringify(identity)).slice(0, 10),
    platform,
  ]
  const { dir, base } = path.posix.parse(test.file)
  return path.posix.join(dir, '__baselines__', base, `${parts.filter(Boolean).join('-')}.png`)
}
