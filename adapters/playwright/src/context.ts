import type {
  ContextObserver,
  ContextOptions,
  DriverContext,
  DriverPage,
  DriverRequest,
} from '@proofrun/core'
import type { Browser, BrowserContext, Page, Request } from 'playwright-core'
import type { Interception } from './interception.ts'
import { adaptPage, listenTo } from './page.ts'
import type { Opened } from './spare.ts'

function observe(context: BrowserContext, observer: ContextObserver): void {
  const requests = new WeakMap<Request, ReturnType<ContextObserver['request']>>()
  context.on('console', (message) =>
    observer.console({ level: message.type(), text: message.text(), url: message.location().url }),
  )
  context.on('weberror', (webError) => {
    const { name, message, stack } = webError.error()
    observer.console({
      level: 'pageerror',
      text: stack?.includes(message) ? stack : [name, message].filter(Boolean).join(': '),
    })
  })
  context.on('request', (request) => {
    requests.set(
      request,
      observer.request({
        method: request.method(),
        url: request.url(),
        resourceType: request.resourceType(),
      }),
    )
  })
  context.on('response', (response) => requests.get(response.request())?.({ status: response.status() }))
  context.on('requestfailed', (request) =>
    requests.get(request)?.({ error: request.failure()?.errorText ?? 'failed' }),
  )
}

/** Later traces of a context are chunks of the first, and so have the styles and images that it loaded. */
function tracerOf({ tracing }: BrowserContext): DriverContext['trace'] {
  let isStarted = false
  return async (title) => {
    await (isStarted
      ? tracing.startChunk({ title })
      : tracing.start({ title, screenshots: true, snapshots: true }))
    isStarted = true
    return (path) => tracing.stopChunk({ path })
  }
}

export async function openContext(
  browser: Browser,
  options: ContextOptions,
  observer: ContextObserver,
  interception: Interception,
  spare: Opened | undefined,
): Promise<DriverContext> {
  const context = spare?.context ?? (await browser.newContext(options))
  let blank = spare?.page
  const close = observer.check ? await interception.cover(context, observer.check) : () => context.close()
  const pages = new Map<unknown, DriverPage>()
  const convert = (payload: unknown): unknown => pages.get(payload) ?? payload
  const lost = (): void => observer.lost('The browser ended unexpectedly')
  const announce = (page: Page): void => {
    pages.set(page, adaptPage(page, options.testIdAttribute, convert))
    page.on('crash', () => observer.lost('The page crashed'))
    observer.page(pages.get(page)!)
  }

  browser.on('disconnected', lost)
  context.on('page', announce)
  observe(context, observer)

  return {
    observes: true,
    commands: context as unknown as DriverContext['commands'],
    clock: context.clock,
    request: context.request as DriverRequest,
    on: listenTo(context, convert),
    trace: tracerOf(context),
    async newPage() {
      const page = blank ?? (await context.newPage())
      blank = undefined
      if (!pages.has(page)) announce(page)
      return pages.get(page)!
    },
    async close() {
      await close()
      browser.off('disconnected', lost)
    },
    native: () => context,
  }
}
