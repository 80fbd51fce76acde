import { ProofrunError } from '@proofrun/results'
import type * as Webdriverio from 'webdriverio'

export async function loadWebdriverio(): Promise<typeof Webdriverio> {
  try {
    return await import('webdriverio')
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error
    throw new ProofrunError(
      'setup_failed',
      'A webdriver target needs the package webdriverio.\nInstall it with: npm install --save-dev webdriverio@9',
    )
  }
}
