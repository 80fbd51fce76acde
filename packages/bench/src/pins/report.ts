import type { Measurement, Trial } from './measure.ts'

const share = (part: number, whole: number): string =>
  `${part} of ${whole}`.padEnd(12) + `${((100 * part) / (whole || 1)).toFixed(1)}%`.padStart(6)

const miss = ({ page, claim }: Measurement, detail: string): string =>
  `  ${page}: ${claim}\n${detail.replace(/^/gm, '      ')}`

/** Each miss, then the three figures. */
export function reportOf(claims: Measurement[]): string {
  const trialsOf = (kind: 'bugs' | 'harmless', isMiss: (trial: Trial) => boolean) => ({
    count: claims.flatMap((claim) => claim[kind]).length,
    misses: claims.flatMap((claim) =>
      claim[kind].filter(isMiss).map(({ variant }) => miss(claim, `${variant.kind}: ${variant.edits}`)),
    ),
  })
  const unpinned = claims.flatMap((claim) => (claim.unpinned ? [miss(claim, claim.unpinned)] : []))
  const bugs = trialsOf('bugs', ({ holds }) => holds)
  const harmless = trialsOf('harmless', ({ holds }) => !holds)
  const lists = { 'Not pinned': unpinned, 'False passes': bugs.misses, 'Needlessly stale': harmless.misses }
  return [
    ...Object.entries(lists).flatMap(([title, misses]) => (misses.length > 0 ? [title, ...misses, ''] : [])),
    `${claims.length} model-labelled claims on ${new Set(claims.map(({ page }) => page)).size} pages`,
    `Claims pinned       ${share(claims.length - unpinned.length, claims.length)}   aim: at least 90%`,
    `False passes        ${share(bugs.misses.length, bugs.count)}   aim: under 2%`,
    `Needless staleness  ${share(harmless.misses.length, harmless.count)}   aim: under 10%`,
  ].join('\n')
}
