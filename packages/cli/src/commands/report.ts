import { existsSync, statSync } from 'node:fs'
import path from 'node:path'
import { writeReport, writeSingleFile } from '@proofrun/html'
import { messageOf, plural, relativePath, usageError } from '@proofrun/results'
import { isSet } from '@proofrun/sdk/project'
import { openRun } from '@proofrun/sdk/runs'
import type { Command } from 'commander'
import type { Context } from '../context.ts'
import { openFile } from '../open-file.ts'
import { runArgument, wholeNumber } from '../options.ts'
import { answer } from '../output.ts'
import { withProgress } from '../progress.ts'

const IMAGE_MEGABYTES = 20
/** The page is built as one string, and Node's strings end at about 500 MB. */
const MAX_IMAGE_MEGABYTES = 200

interface Options {
  open: boolean
  json?: boolean
  singleFile?: boolean
  out?: string
  maxImages?: number
}

interface Written {
  file: string
  imagesLeftOut: number
}

export function addReportCommand(program: Command, context: Context): void {
  program
    .command('report')
    .description("build a run's HTML report again, and open it")
    .addArgument(runArgument())
    .option('--no-open', 'only print where it is, as under CI or with no terminal')
    .option('--single-file', 'write one file that holds its styles, script and images')
    .option('--out <file>', 'where the single file goes; report.single.html in the run folder by default')
    .option(
      '--max-images <MB>',
      `room for images in the single file; ${IMAGE_MEGABYTES} by default`,
      wholeNumber(0),
    )
    .option('--json', 'print JSON, and open nothing')
    .action(async (name: string, options: Options) => {
      const written = await withProgress('Building the report', () => write(name, options, context))
      answer(context, options.json, written, ({ file, imagesLeftOut }) => {
        const over = `${plural(imagesLeftOut, 'image')} did not fit in ${options.maxImages ?? IMAGE_MEGABYTES} MB. To make room, raise --max-images.\n`
        return `${imagesLeftOut > 0 ? over : ''}Report: ${file}`
      })
      if (!options.open || options.json || isSet(process.env.CI) || !process.stdout.isTTY) return
      await openFile(written.file).catch((error: unknown) => {
        context.warn(`No browser could be started (${messageOf(error)}). Open the report yourself.`)
      })
    })
}

async function write(
  name: string,
  { singleFile, out, maxImages }: Options,
  context: Context,
): Promise<Written> {
  if (!singleFile && (out !== undefined || maxImages !== undefined)) {
    throw usageError('--out and --max-images describe the single file, so add --single-file.')
  }
  const megabytes = maxImages ?? IMAGE_MEGABYTES
  if (megabytes > MAX_IMAGE_MEGABYTES) {
    throw usageError(`--max-images is at most ${MAX_IMAGE_MEGABYTES}. For more, share the run folder.`)
  }
  const run = await openRun(name, context)
  // The page outlives a link such as .proofrun/latest, so its commands name the folder itself.
  const runName = /[/\\]/.test(run.name) ? relativePath(context.cwd, run.dir) || '.' : run.name
  if (!singleFile) return { file: await writeReport(run, runName), imagesLeftOut: 0 }

  const file = out === undefined ? path.join(run.dir, 'report.single.html') : path.resolve(context.cwd, out)
  if (!/\.html?$/i.test(file) || (existsSync(file) && statSync(file).isDirectory())) {
    throw usageError(`--out must name a file that ends in .html, not "${out}".`)
  }
  return { file, imagesLeftOut: await writeSingleFile(run, runName, { file, imageBytes: megabytes * 1e6 }) }
}
