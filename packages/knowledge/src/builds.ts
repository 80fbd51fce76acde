import { execFileSync } from 'node:child_process'
import { usageError } from '@proofrun/results'
import type { Build } from './types.ts'

/**
 * The build under test: the one named `tag`, else the git commit, else `unversioned`.
 *
 * An ordinal is a time in seconds: the commit's, or when the tag was first seen. A count of commits would differ in
 * a shallow clone, and a counter would be handed out twice on two branches.
 */
export function currentBuild(root: string, known: Build[], tag?: string): Build {
  const commit = tag === undefined ? commitOf(root, 'HEAD') : undefined
  const name = tag ?? commit?.tag ?? unversionedTag(known)
  const seen = known.find((build) => build.tag === name)
  if (seen) return seen
  const taken = new Set(known.map((build) => build.ordinal))
  let ordinal = commit?.ordinal ?? Math.max(Math.floor(Date.now() / 1000), known.at(-1)?.ordinal ?? 0)
  while (taken.has(ordinal)) ordinal++
  return { tag: name, ordinal }
}

/** Always the newest build, so that a copy of the project without `.git` is served what later commits taught. */
function unversionedTag(known: Build[]): string {
  const earlier = known.filter(({ tag }) => tag.startsWith('unversioned'))
  if (earlier.length === 0) return 'unversioned'
  return earlier.at(-1) === known.at(-1) ? earlier.at(-1)!.tag : `unversioned-${known.length}`
}

function commitOf(root: string, revision: string): Build | undefined {
  try {
    const args = ['log', '-1', '--no-show-signature', '--format=%H %ct', '--end-of-options', revision, '--']
    const line = execFileSync('git', args, {
      cwd: root,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
    })
    const [hash = '', time] = line.trim().split(' ')
    return time ? { tag: hash.slice(0, 12), ordinal: Number(time) } : undefined
  } catch {
    return undefined
  }
}

/** Each tag once, oldest first. Of two ordinals that branches gave one tag, the lower stands. */
export function orderBuilds(builds: Build[]): Build[] {
  const byTag = new Map<string, Build>()
  for (const build of builds.toSorted((a, b) => a.ordinal - b.ordinal || (a.tag < b.tag ? -1 : 1))) {
    if (!byTag.has(build.tag)) byTag.set(build.tag, build)
  }
  return [...byTag.values()]
}

/** The build that a tag, an ordinal, or a commit's hash at any length names. */
export function findBuild(builds: Build[], name: string): Build {
  const exact =
    builds.find(({ tag }) => tag === name) ?? builds.find(({ ordinal }) => String(ordinal) === name)
  if (exact) return exact
  const hash = /^[\da-f]{4,}$/i.test(name) ? name.toLowerCase().slice(0, 12) : undefined
  const [only, other] = builds.filter(({ tag }) => hash && /^[\da-f]{12}$/.test(tag) && tag.startsWith(hash))
  if (only && !other) return only
  if (other) throw usageError(`"${name}" starts more than one build's tag: give more of it.`)
  const newest = builds.slice(-5).map(({ tag }) => tag)
  const known = newest.length > 0 ? `the newest are ${newest.join(', ')}` : 'none has been recorded yet'
  throw usageError(`No knowledge was recorded at a build named "${name}": ${known}.`)
}

/** As `findBuild`, and also `latest` or any revision that git knows, though nothing was recorded at it. */
export function resolveBuild(root: string, builds: Build[], name: string): Build {
  try {
    return findBuild(builds, name)
  } catch (error) {
    const other = name === 'latest' ? builds.at(-1) : commitOf(root, name)
    if (!other) throw error
    return builds.find(({ tag }) => tag === other.tag) ?? other
  }
}
