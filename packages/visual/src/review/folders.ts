import { existsSync, lstatSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import path from 'node:path'
import { filesIn, type ScreenshotResult, type TestResult, usageError } from '@proofrun/results'
import { writeBaseline } from '../baseline-file.ts'
import { BASELINES_FOLDER, baselineFolderOf } from '../baseline-path.ts'

export const baselinesIn = (root: string): Promise<string[]> =>
  filesIn(root, `**/${BASELINES_FOLDER}/*/*.png`)

/** The comparisons of a test's last attempt, by baseline. `.not` says nothing of what a baseline should be. */
export function comparisonsOf({ screenshots = [] }: TestResult): ScreenshotResult[][] {
  const groups = new Map<string, ScreenshotResult[]>()
  for (const each of screenshots) {
    if (!each.negated) groups.set(each.baseline, [...(groups.get(each.baseline) ?? []), each])
  }
  return [...groups.values()]
}

const isPlainName = (name: string): boolean => /^(?!\.\.?$)[^\\:\0]+$/.test(name)

/** A run folder comes from anywhere, so a path in it must prove to be a baseline of its test in this project. */
export function assertOwnBaseline(root: string, testFile: string, baseline: string): void {
  const folder = baselineFolderOf(testFile)
  const refuse = (reason: string): never => {
    throw usageError(
      `Nothing was written: the run names the baseline ${JSON.stringify(baseline)}, ${reason}.`,
    )
  }
  const plain = [testFile, baseline].every((each) => each.split('/').every(isPlainName))
  if (!plain || path.posix.dirname(baseline) !== folder || !baseline.endsWith('.png'))
    refuse(`which is not an image in its test's ${BASELINES_FOLDER} folder`)
  if (!existsSync(path.join(root, testFile))) refuse(`but this project has no ${testFile}`)

  const testFolder = realpathSync(path.join(root, path.dirname(testFile)))
  const isLink = (each: string): boolean =>
    !!lstatSync(path.join(root, each), { throwIfNoEntry: false })?.isSymbolicLink()
  const inside = path.join(testFolder, path.sep).startsWith(path.join(realpathSync(root), path.sep))
  if (!inside || [path.dirname(folder), folder].some(isLink)) refuse('which is behind a symbolic link')
}

/** Writes every picture, or puts back what was there. */
export function writeAll(root: string, pictures: { baseline: string; picture: Buffer }[]): void {
  const undo: (() => void)[] = []
  try {
    for (const { baseline, picture } of pictures) {
      const file = path.join(root, baseline)
      const old = existsSync(file) && !lstatSync(file).isDirectory() ? readFileSync(file) : undefined
      writeBaseline(root, baseline, picture)
      undo.unshift(() => (old ? writeBaseline(root, baseline, old) : rmSync(file)))
    }
  } catch (error) {
    for (const step of undo) step()
    throw error
  }
}
