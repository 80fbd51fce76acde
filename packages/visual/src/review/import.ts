import { existsSync } from 'node:fs'
import path from 'node:path'
import { filesIn, type Result, type TestResult, testsOf } from '@proofrun/results'
import { readBaseline } from '../baseline-file.ts'
import { assertOwnBaseline, comparisonsOf, writeAll } from './folders.ts'
import { asFileName, playwrightNames, stemOf } from './playwright-names.ts'

export interface Adoption {
  imported: { from: string; baseline: string }[]
  /** Baselines that were there already, and stay as they are. */
  kept: { from: string; baseline: string }[]
  /** Screenshots of the run that still have no baseline. */
  unmatched: { testId: string; name: string; reason: string }[]
  /** Playwright's images that no screenshot of the run led to. */
  unclaimed: string[]
}

const SUFFIX = '-snapshots'
const PLATFORMS = ['linux', 'darwin', 'win32']

/** The folders named after this test file: the one beside it, or else any in the project. */
function foldersFor(testFile: string, folders: string[]): string[] {
  const { dir, base } = path.posix.parse(testFile)
  const named = folders.filter((each) => stemOf(path.posix.basename(each, SUFFIX)) === stemOf(base))
  const beside = named.filter((each) => path.posix.parse(each).dir === dir)
  return beside.length > 0 ? beside : named
}

/** The paths that a screenshot may have, the likeliest first, without platform and extension. */
function pathsFor(test: TestResult, name: string, folder: string, project: string | undefined): string[] {
  const projects =
    project === undefined ? [test.profile, test.target, test.execution.browser?.name, ''] : [project]
  return playwrightNames(test, name).flatMap((base) =>
    projects
      .filter((each) => each !== undefined)
      .map((each) => `${folder}/${base}${each && `-${asFileName(each)}`}`),
  )
}

/** Copies Playwright's images, of every platform, to where the run looked for baselines. */
export async function importBaselines(root: string, result: Result, project?: string): Promise<Adoption> {
  const images = new Set(await filesIn(root, `**/*${SUFFIX}/**/*.png`))
  const folders = [...new Set([...images].map((each) => each.slice(0, each.indexOf(`${SUFFIX}/`)) + SUFFIX))]
  const adoption: Adoption = { imported: [], kept: [], unmatched: [], unclaimed: [] }
  const exists = (baseline: string): boolean => existsSync(path.join(root, baseline))

  for (const test of testsOf(result)) {
    const own = test.execution.runtime.platform
    const [folder, rival] = foldersFor(test.file, folders)
    for (const { name, baseline } of comparisonsOf(test).map(([first]) => first!)) {
      assertOwnBaseline(root, test.file, baseline)
      const shared = !baseline.endsWith(`-${own}.png`)
      const platforms = shared ? [own] : PLATFORMS
      const paths = folder && !rival ? pathsFor(test, name, folder, project) : []
      const found = paths.find((each) => platforms.some((platform) => images.has(`${each}-${platform}.png`)))
      const copies = platforms
        .map((platform) => ({
          from: `${found}-${platform}.png`,
          baseline: shared ? baseline : `${baseline.slice(0, -`${own}.png`.length)}${platform}.png`,
        }))
        .filter(({ from }) => images.has(from))
      for (const copy of copies) {
        assertOwnBaseline(root, test.file, copy.baseline)
        adoption[exists(copy.baseline) ? 'kept' : 'imported'].push(copy)
      }
      if (exists(baseline) || copies.some((copy) => copy.baseline === baseline)) continue
      const reason = rival
        ? `both ${folder} and ${rival} are named after its file`
        : folder
          ? `there is no ${found ?? paths.find((each) => each.endsWith(`-${test.execution.browser?.name}`)) ?? paths[0]}-${own}.png`
          : `no *${SUFFIX} folder is named after its file`
      adoption.unmatched.push({ testId: test.testId, name, reason })
    }
  }

  writeAll(
    root,
    adoption.imported.map(({ from, baseline }) => ({ baseline, picture: readBaseline(root, from)! })),
  )
  for (const { from } of [...adoption.imported, ...adoption.kept]) images.delete(from)
  return { ...adoption, unclaimed: [...images] }
}
