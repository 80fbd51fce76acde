import { existsSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { announce, programOf, ROOT, run } from './process.js'
import { setUp } from './setup/index.js'

const SHOP = path.join(ROOT, 'examples/shop')

function latestReport() {
  const report = path.join(SHOP, '.proofrun/latest/report.html')
  return existsSync(report) ? realpathSync(report) : undefined
}

await setUp()

const args = process.argv.slice(2)
const [runner, ...mode] = args.includes('--jest') ? ['jest'] : ['vitest', 'run']
const earlier = latestReport()
announce(`Testing examples/shop with ${runner}`)
process.exitCode = run(
  [...programOf(runner, { from: SHOP }), ...mode, ...args.filter((arg) => arg !== '--jest')],
  {
    cwd: SHOP,
  },
)

const report = latestReport()
if (report && report !== earlier) console.log(`\nOpen the report: ${pathToFileURL(report).href}`)
