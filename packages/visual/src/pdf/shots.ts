import type { Call, ScreenshotOptions } from '@proofrun/core'
import { usageError } from '@proofrun/results'
import type { Shot } from '../pictures.ts'
import type { PdfPage } from './types.ts'

/** A PDF's page never changes, so it is drawn once and nothing is waited for. */
export async function watchPdfPage(
  page: PdfPage,
  call: Call,
  { clip, mask = [] }: ScreenshotOptions,
  done: (shot: Shot) => boolean | Promise<boolean>,
): Promise<Shot> {
  if (mask.length > 0)
    throw usageError('`mask` takes locators, and a PDF has none. Choose a part of its page with `clip`.')
  // A long value may be wrapped over several lines.
  if ([page.text, page.text.replaceAll('\n', '')].some((text) => call.attempt.host.secrets.count(text) > 0))
    throw usageError(
      `Page ${page.number} of the PDF holds a secret, which a picture would show. Check its text.`,
    )
  const picture = await page.image({ clip })
  // Watchers compare a picture when they first see it, which is before it is stable.
  await done({ picture, stable: false })
  return { picture, stable: true }
}
