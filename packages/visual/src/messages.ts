import { plural } from '@proofrun/results'
import { type Difference, formatSize } from './compare.ts'

export const UNSTABLE = 'The picture kept changing. Cover what moves with `mask`, or wait for it to end.'

export function describeDifference({ expected, actual, diffPixels, allowedPixels }: Difference): string {
  const [wanted, got] = [formatSize(expected), formatSize(actual)]
  if (wanted !== got) return `The baseline is ${wanted} pixels, and the picture is ${got}.`
  const percent = (100 * diffPixels) / (expected.width * expected.height)
  const share = percent < 0.01 ? 'under 0.01' : percent.toFixed(2)
  return `The picture differs from its baseline in ${plural(diffPixels, 'pixel')} (${share}%). Allowed: ${allowedPixels}.`
}

/** Files under their labels, leaving out those that are absent. */
export function listFiles(files: Record<string, string | undefined>): string {
  return Object.entries(files)
    .flatMap(([label, file]) => (file === undefined ? [] : `${`${label}:`.padEnd(10)}${file}`))
    .join('\n')
}
