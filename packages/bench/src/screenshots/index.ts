import { compare } from '@proofrun/visual'
import pixelmatch from 'pixelmatch'
import { PNG } from 'pngjs'
import { median } from '../harness/figures.ts'
import { type Sample, takeSamples } from './pictures.ts'

const WARM_UPS = 3
const REPEATS = 7
const ROUNDS = 3
const TOLERANCE = { threshold: 0.04 }

/** Each goes from two PNG files in memory to the number of different pixels. */
const CONTENDERS = {
  peer({ before, after }: Sample): number {
    const [a, b] = [PNG.sync.read(before), PNG.sync.read(after)]
    return pixelmatch(a.data, b.data, undefined, a.width, a.height, TOLERANCE)
  },
  async ours({ before, after }: Sample): Promise<number> {
    return (await compare(before, after, TOLERANCE)).difference?.diffPixels ?? 0
  },
}

interface Measured {
  sample: Sample
  times: Record<keyof typeof CONTENDERS, number[]>
  counts: Set<number>
}

/** Each round takes every sample, so that a slow stretch of the machine falls on no one row. */
async function measure(samples: Sample[]): Promise<Measured[]> {
  const all = samples.map((sample): Measured => ({
    sample,
    times: { peer: [], ours: [] },
    counts: new Set(),
  }))
  for (let round = 0; round < ROUNDS; round++) {
    for (const { sample, times, counts } of all) {
      for (const name of round % 2 ? (['peer', 'ours'] as const) : (['ours', 'peer'] as const)) {
        // The warm-ups of a turn pay for the garbage that the other contender left.
        for (let repeat = -WARM_UPS; repeat < REPEATS; repeat++) {
          const start = performance.now()
          counts.add(await CONTENDERS[name](sample))
          if (repeat >= 0) times[name].push(performance.now() - start)
        }
      }
    }
  }
  return all
}

function rowOf({ sample, times, counts }: Measured): string[] {
  const [count, other] = counts
  if (!count || other !== undefined)
    throw new Error(`${sample.change}: expected one count above 0, got ${[...counts].join(' and ')}.`)
  const [peer, ours] = [median(times.peer), median(times.ours)]
  const figures = [`${peer.toFixed(0)} ms`, `${ours.toFixed(1)} ms`, `${(peer / ours).toFixed(1)}×`]
  return [sample.change, sample.size, count.toLocaleString('en'), ...figures]
}

/** How fast differing screenshots are compared, beside pngjs with pixelmatch. Fails if their counts differ. */
export async function run(args: string[]): Promise<void> {
  if (args.length > 0) {
    console.error('The screenshots benchmark takes no argument.')
    process.exitCode = 2
    return
  }
  const head = ['Change', 'Size', 'Different pixels', 'pngjs with pixelmatch', 'Proofrun', 'Ratio']
  const rows = [head, head.map(() => '---')]
  rows.push(...(await measure(await takeSamples())).map(rowOf))
  const widths = head.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)))
  for (const row of rows) console.log(`| ${row.map((cell, at) => cell.padEnd(widths[at]!)).join(' | ')} |`)
}
