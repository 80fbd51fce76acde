import type { Frame, Page } from 'playwright-core'

const PASSWORD_FIELDS = 'input[type=password i]'

/** A frame that has yet to load, such as a lazy one, never answers. Only its parent can have put anything in it. */
async function passwordsIn(frame: Frame): Promise<string[]> {
  if (frame.url() !== '' || !frame.parentFrame()) {
    return frame
      .locator(PASSWORD_FIELDS)
      .evaluateAll((fields: HTMLInputElement[]) => fields.map((field) => field.value))
  }
  const owner = await frame.frameElement()
  return owner
    .evaluate(({ contentDocument }: HTMLIFrameElement, selector) => {
      const fields = contentDocument?.querySelectorAll<HTMLInputElement>(selector) ?? []
      return [...fields].map((field) => field.value)
    }, PASSWORD_FIELDS)
    .finally(() => owner.dispose())
}

/** What the password fields of all its frames hold. */
export async function passwordsOf(page: Page): Promise<string[]> {
  const frames = page
    .frames()
    .map((frame) =>
      passwordsIn(frame).catch((error: unknown) => (frame.isDetached() ? [] : Promise.reject(error))),
    )
  return (await Promise.all(frames)).flat().filter(Boolean)
}
