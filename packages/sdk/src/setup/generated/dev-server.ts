import type { Layout } from '../layout.ts'

const SCRIPTS = ['dev', 'start', 'serve']
/** Where the programs listen whose default is not 3000. */
const PORTS: [RegExp, number][] = [
  [/\bvite preview\b/, 4173],
  [/\b(?:vite|react-router dev)\b/, 5173],
  [/\bastro\b/, 4321],
  [/\bng serve\b/, 4200],
  [/\b(?:webpack|vue-cli-service)\b/, 8080],
]

/** A guess from the package's scripts at how the app starts, and where. */
export function devServerOf({ manager, packageJson: { scripts } }: Layout): { command: string; url: string } {
  const name = SCRIPTS.find((each) => each in scripts) ?? 'dev'
  const script = String(scripts[name])
  const port =
    /(?:--port[= ]|\s-p |\bPORT=)(\d+)/.exec(script)?.[1] ??
    PORTS.find(([program]) => program.test(script))?.[1] ??
    3000
  return { command: `${manager} run ${name}`, url: `http://localhost:${port}` }
}
