import path from 'node:path'
import { plural } from '@proofrun/results'
import { type RenderedPdf, renderPdf } from '@proofrun/sdk/pdf'
import { type Command, Option } from 'commander'
import type { Context } from '../context.ts'
import { answer } from '../output.ts'
import { withProgress } from '../progress.ts'

type Options = Parameters<typeof renderPdf>[1] & { json?: boolean }

function renderedText({ pageCount, images }: RenderedPdf, cwd: string): string {
  const files = images.map(({ file }) => `  ${path.relative(cwd, file)}`).join('\n')
  const { page = 1, clip } = images[0] ?? {}
  const options = clip
    ? `{ clip: { x: ${clip.x}, y: ${clip.y}, width: ${clip.width}, height: ${clip.height} } }`
    : ''
  return `Wrote ${images.length} of ${plural(pageCount, 'page')}:\n${files}\n\nIn a test: await expect((await pdf(download)).page(${page})).toHaveScreenshot(${options})`
}

export function addPdfCommand(program: Command, context: Context): void {
  program
    .command('pdf')
    .description('look at a PDF')
    .command('render')
    .description("write a PDF's pages as PNG files; never overwrites")
    .argument('<file>', 'the PDF')
    .requiredOption('--out <folder>', 'the folder to write to')
    .option('--pages <list>', 'such as 1,3-5; all by default')
    .addOption(
      new Option('--corner [corner]', 'only this corner of each page, enlarged')
        .choices(['top-left', 'top-right', 'bottom-left', 'bottom-right'])
        .preset('top-left'),
    )
    .option('--json', 'print JSON')
    .action(async (file: string, { json, out, ...options }: Options) => {
      const { cwd } = context
      const rendered = await withProgress('Rendering pages', (onProgress) =>
        renderPdf(path.resolve(cwd, file), { ...options, out: path.resolve(cwd, out), onProgress }),
      )
      answer(context, json, rendered, () => renderedText(rendered, cwd))
    })
}
