import type { Box, Locator } from '@proofrun/core'

/** The `screenshots` key of the config: defaults for every `toHaveScreenshot`. */
export interface ScreenshotsConfig {
  /** How far two colours may be apart and count as one, from 0 to 1 (black to white). 0.04 by default. */
  threshold?: number
  /** How many pixels may differ. None by default. */
  maxDiffPixels?: number
  /** The share of pixels that may differ, from 0 to 1. With `maxDiffPixels`, the stricter one holds. */
  maxDiffPixelRatio?: number
  /** False makes one baseline serve every operating system. For pictures with no text. */
  perPlatform?: boolean
  /** `disabled` by default. */
  animations?: 'disabled' | 'allow'
  /** `hide` by default. */
  caret?: 'hide' | 'initial'
  /** `css`, the default, gives one pixel for each CSS pixel on any screen. */
  scale?: 'css' | 'device'
  /** CSS that applies while the picture is taken. */
  style?: string
}

export interface ToHaveScreenshotOptions extends ScreenshotsConfig {
  /** Elements to cover with a box. */
  mask?: Locator[]
  maskColor?: string
  /** For a page only. */
  fullPage?: boolean
  /** For a page only. */
  clip?: Box
  omitBackground?: boolean
  /** Milliseconds to wait for a picture that matches. `timeouts.assertion` by default. */
  timeout?: number
}

export interface ScreenshotMatchers {
  /**
   * Waits until the page or element looks like its baseline. A missing baseline fails.
   *
   * @example
   * await expect(page).toHaveScreenshot('review', { mask: [page.getByTestId('clock')] })
   */
  toHaveScreenshot(name: string | readonly string[], options?: ToHaveScreenshotOptions): Promise<void>
  /** Without a name, the screenshots of a test are numbered in order. */
  toHaveScreenshot(options?: ToHaveScreenshotOptions): Promise<void>
}
