type Benchmark = (args: string[]) => Promise<void>

const BENCHMARKS = new Map<string, () => Promise<{ run: Benchmark }>>([
  ['pins', () => import('./pins/index.ts')],
])

const [name = '', ...args] = process.argv.slice(2)
const load = BENCHMARKS.get(name)
if (load) {
  await (await load()).run(args)
} else {
  console.error(`Name a benchmark: npm run bench -- <${[...BENCHMARKS.keys()].join(' | ')}>`)
  process.exitCode = 2
}
