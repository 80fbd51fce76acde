import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { parseStat, type Seen, type Stat, ticksOf } from './cpu.ts'

const SAMPLE_MS = 100
const TICKS_PER_SECOND = 100
/** To read PSS the kernel walks every page, so it is read only when RSS, which is free, has grown by this much. */
const GROWTH = 1.02

export interface Measured {
  seconds: number
  cpuSeconds: number
  peakMB: number
  output: string
}

function statOf(pid: number): Stat | undefined {
  try {
    return parseStat(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return undefined // It has ended.
  }
}

async function pssKiB(pid: number): Promise<number> {
  const text = await readFile(`/proc/${pid}/smaps_rollup`, 'utf8').catch(() => '')
  return Number(/^Pss: +(\d+)/m.exec(text)?.[1] ?? 0)
}

/** Follows a process and its descendants, including those that lose their parent. */
class Tree {
  readonly seen = new Map<number, Seen>()
  peakKiB = 0
  private readonly strangers = new Set<number>()
  private samples = 0
  private highestPages = 0
  private isWeighing = false

  constructor(private readonly root: number) {}

  sample(): void {
    const sample = ++this.samples
    const alive = new Map<number, Stat>()
    for (const pid of readdirSync('/proc').map(Number)) {
      const stat = pid > 0 && !this.strangers.has(pid) && statOf(pid)
      if (stat) alive.set(pid, stat)
    }
    const belongs = (pid: number): boolean =>
      pid === this.root || this.seen.has(pid) || (alive.has(pid) && belongs(alive.get(pid)!.parent))
    const members: number[] = []
    let pages = 0
    for (const [pid, stat] of alive) {
      if (belongs(pid)) {
        this.seen.set(pid, { ...stat, parent: this.seen.get(pid)?.parent ?? stat.parent, sample })
        members.push(pid)
        pages += stat.residentPages
      } else {
        this.strangers.add(pid)
      }
    }
    if (pages > this.highestPages * GROWTH && !this.isWeighing) void this.weigh(members, pages)
  }

  private async weigh(pids: number[], pages: number): Promise<void> {
    this.isWeighing = true
    this.highestPages = pages
    const sizes = await Promise.all(pids.map(pssKiB))
    const total = sizes.reduce((sum, size) => sum + size, 0)
    this.peakKiB = Math.max(this.peakKiB, total)
    this.isWeighing = false
  }
}

/** Runs Node with these arguments, from its start to its exit. It must exit with 0. */
export async function measure(args: string[], cwd: string, env: NodeJS.ProcessEnv): Promise<Measured> {
  if (!existsSync('/proc/self/smaps_rollup')) throw new Error('This benchmark needs the /proc of Linux.')
  const started = performance.now()
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] })
  const chunks: Buffer[] = []
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk: Buffer) => chunks.push(chunk))
  const tree = new Tree(child.pid!)
  tree.sample()
  const timer = setInterval(() => tree.sample(), SAMPLE_MS)
  const [code, signal] = (await once(child, 'close').finally(() => clearInterval(timer))) as unknown[]
  const seconds = (performance.now() - started) / 1000
  const output = Buffer.concat(chunks).toString()
  if (code !== 0) {
    throw new Error(`${args.join(' ')} ended with ${String(code ?? signal)}:\n${output.slice(-4000)}`)
  }
  const cpuSeconds = ticksOf(child.pid!, tree.seen) / TICKS_PER_SECOND
  return { seconds, cpuSeconds, peakMB: (tree.peakKiB * 1024) / 1e6, output }
}
