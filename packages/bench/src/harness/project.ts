import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { chromium } from '@playwright/test'
import { findBrowser } from '@proofrun/playwright'
import type { Result } from '@proofrun/results'
import { measure, type Measured } from './measure.ts'

export const TOOLS = {
  playwright: { name: 'Playwright Test', program: '@playwright/test/cli.js', args: ['test'] },
  vitest: { name: 'Proofrun in Vitest', program: 'vitest/vitest.mjs', args: ['run'] },
  jest: { name: 'Proofrun in Jest', program: 'jest/bin/jest.js', args: [] },
}

export type Tool = keyof typeof TOOLS

export interface Setting {
  tool: Tool
  /** Keys of that tool's config. All others keep their defaults. */
  config: { workers: number; overlap?: number; fullyParallel?: boolean }
}

export interface Suite {
  /** By path. They import from `proofrun`, which is all that is changed for Playwright Test. */
  files: Record<string, string>
  tests: number
  baseURL?: string
  /** Further keys of Proofrun's config. */
  config?: object
}

const BROWSER =
  process.env.PROOFRUN_BROWSER_PATH || findBrowser({ headed: false, download: chromium.executablePath() })

const WRITE_PEAK = `data:text/javascript,import{writeFileSync}from'node:fs';process.on('exit',()=>writeFileSync('peak.txt',String(process.resourceUsage().maxRSS)))`

const exported = (value: object): string => `export default ${JSON.stringify(value)}`

function filesOf({ tool, config }: Setting, { files, baseURL, config: more }: Suite): Suite['files'] {
  if (tool === 'playwright') {
    const use = { baseURL, launchOptions: { executablePath: BROWSER } }
    const ported = Object.entries(files).map(
      ([file, source]) => [file, source.replaceAll("from 'proofrun'", "from '@playwright/test'")] as const,
    )
    return {
      ...Object.fromEntries(ported),
      'playwright.config.ts': exported({ ...config, testMatch: '*.e2e.ts', use }),
    }
  }
  return {
    ...files,
    'proofrun.config.ts': exported({ ...config, ...more, baseURL }),
    'vitest.config.mts':
      "import { proofrun } from 'proofrun/vitest'\nexport default { plugins: [proofrun()] }",
    'jest.config.cjs': "module.exports = require('proofrun/jest').withProofrun({})",
  }
}

/** A suite, written out as a user's project for one tool. */
export class Project {
  private readonly dir: string

  constructor(
    private readonly installation: string,
    private readonly setting: Setting,
    private readonly suite: Suite,
  ) {
    this.dir = mkdtempSync(path.join(installation, 'p'))
    const files = { 'package.json': '{ "private": true }', ...filesOf(setting, suite) }
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(this.dir, file)), { recursive: true })
      writeFileSync(path.join(this.dir, file), content)
    }
  }

  /** Throws unless every test of the suite passed. */
  async run(): Promise<Measured> {
    const { name, program, args } = TOOLS[this.setting.tool]
    const measured = await this.start(program, args)
    const passed =
      this.setting.tool === 'playwright'
        ? Number(/^ *(\d+) passed/m.exec(measured.output)?.[1] ?? 0)
        : (JSON.parse(this.read('.proofrun/latest/result.json')) as Result).counts.passed
    if (passed !== this.suite.tests) {
      throw new Error(
        `${name} passed ${passed} of ${this.suite.tests} tests:\n${measured.output.slice(-4000)}`,
      )
    }
    return measured
  }

  /** A command can end between two samples, so its peak is the RSS that the kernel reports at its exit. */
  async cli(args: string[]): Promise<Measured> {
    const measured = await this.start('proofrun/dist/cli.mjs', args, ['--import', WRITE_PEAK])
    return { ...measured, peakMB: (Number(this.read('peak.txt')) * 1024) / 1e6 }
  }

  read(file: string): string {
    return readFileSync(path.join(this.dir, file), 'utf8')
  }

  private start(program: string, args: string[], flags: string[] = []): Promise<Measured> {
    // Little is inherited, so that `CI` or a run option changes neither tool's defaults.
    const { PATH, HOME, LD_LIBRARY_PATH } = process.env
    const TMPDIR = path.join(this.installation, 'tmp')
    const env = { PATH, HOME, LD_LIBRARY_PATH, TMPDIR, PROOFRUN_BROWSER_PATH: BROWSER }
    return measure([...flags, path.join(this.installation, 'node_modules', program), ...args], this.dir, env)
  }
}
