import process from 'node:process'

interface Benchmark {
  run: (args: string[]) => Promise<void>
}

const BENCHMARKS = new Map<string, () => Promise<Benchmark>>([
  ['act', () => import('./act/index.ts')],
  ['latency', () => import('./latency/index.ts')],
  ['pins', () => import('./pins/index.ts')],
  ['report', () => import('./report/index.ts')],
  ['scale', () => import('./scale/index.ts')],
  ['screenshots', () => import('./screenshots/index.ts')],
  ['speed', () => import('./speed/index.ts')],
])

const [name = '', ...args] = process.argv.slice(2)
const benchmark = await BENCHMARKS.get(name)?.()
if (benchmark) {
  await benchmark.run(args)
} else {
  console.error(`Name a benchmark: npm run bench -- <${[...BENCHMARKS.keys()].join(' | ')}>`)
  process.exitCode = 2
}
