import path from 'node:path'
import { sha256, type TestIdentity, titleOf } from '@proofrun/results'

export type NamedTest = Pick<TestIdentity, 'testId' | 'file' | 'describePath' | 'name' | 'profile' | 'case'>

export interface BaselineKey {
  test: NamedTest
  /** The name that the test gave, or the place among its unnamed screenshots. */
  name: string | number
  /** The target's name, or the browser's in a project that names no targets. */
  browserName: string
  /** Absent for a baseline that all platforms share. */
  platform: string | undefined
}

export const BASELINES_FOLDER = '__baselines__'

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
  return `${baselineFolderOf(test.file)}/${parts.filter(Boolean).join('-')}.png`
}

export function baselineFolderOf(testFile: string): string {
  const { dir, base } = path.posix.parse(testFile)
  return path.posix.join(dir, BASELINES_FOLDER, base)
}

export function testFileOf(baseline: string): string {
  const folder = path.posix.dirname(baseline)
  return path.posix.join(folder, '../..', path.posix.basename(folder))
}

/** A file name holds only the words of a title, so other tests may fit it as well. */
export function mayBeOfTest(baseline: string, test: Pick<NamedTest, 'name'>): boolean {
  const title = slugOf(test.name, BYTES.title)
  return title === '' || path.posix.basename(baseline).normalize().startsWith(`${title}-`)
}

/** Likewise, `admin-uk` and `uk` both fit a baseline of the first. One that all platforms share fits any. */
export function mayBeOfVariant(
  baseline: string,
  { profile, browserName, platform }: { profile: string; browserName: string; platform: string },
): boolean {
  const name = path.posix.basename(baseline).normalize()
  const [, words, own = platform] = /^(.*-)[0-9a-f]{10}(?:-([a-z0-9]{1,9}))?\.png$/.exec(name) ?? []
  const ending = [slugOf(profile, BYTES.profile), slugOf(browserName, BYTES.browser)].filter(Boolean)
  return words !== undefined && own === platform && `-${words}`.endsWith(`-${ending.join('-')}-`)
}
