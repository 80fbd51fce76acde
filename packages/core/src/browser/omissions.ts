import { ProofrunError } from '@proofrun/results'

const LOCATORS = 'Use a locator, which finds its element again at each use'
const FRAMES = 'Use page.frameLocator() or locator.contentFrame()'
const HEADED = "Use the headed option (PROOFRUN_HEADED=1) and the browser's own tools"
const BINDING = 'Use exposeFunction()'
const LISTENER = 'Use on()'
const native = (subject: string): string => `Use the driver's own, on await ${subject}.native()`

/** What Playwright has and Proofrun does not, with what to use instead. Methods end in `()`. */
const OMISSIONS = {
  page: {
    '$() $$() getByRef()': LOCATORS,
    'evaluateHandle()': 'Use evaluate()',
    'frame() frames() mainFrame()': FRAMES,
    'ariaSnapshotJSON()': 'Use ariaSnapshot()',
    'exposeBinding()': BINDING,
    'prependListener()': LISTENER,
    'pause() pickLocator() cancelPickLocator() hideHighlight()': HEADED,
    'localStorage sessionStorage': 'Use evaluate()',
    'routeWebSocket() workers() video() coverage screencast webmcp': native('page'),
  },
  locator: {
    'elementHandle() elementHandles()': 'Use the locator itself, or all()',
    'evaluateHandle()': 'Use evaluate()',
    'waitForFunction()': 'Use expect.poll() around evaluate()',
    'ariaSnapshotJSON()': 'Use ariaSnapshot()',
    'highlight() hideHighlight() normalize()': native('locator'),
  },
  context: {
    'exposeBinding()': BINDING,
    'prependListener()': LISTENER,
    'setHTTPCredentials()': 'Use the httpCredentials option',
    'newCDPSession() routeWebSocket() serviceWorkers() backgroundPages() tracing credentials debugger':
      native('context'),
  },
  browser: {
    'close()': 'Use context.close(), since later tests share the browser',
    'browserType()': 'Use the browserName fixture',
    'on() once() off() addListener() removeListener() removeAllListeners() prependListener() bind() unbind() newBrowserCDPSession() startTracing() stopTracing()':
      native('browser'),
  },
  request: {
    'cookies() addCookies() clearCookies()':
      "Use storageState(), or the context's cookies with context.request",
    tracing: native('context'),
  },
  test: {
    'abort()': 'Use throw, which also fails the test from a listener or a route handler',
    expect: "Use the expect that 'proofrun' exports",
  },
  expect: {
    'toMatchSnapshot()': 'Use toHaveScreenshot(), toMatchAriaSnapshot() or toEqual()',
  },
} satisfies Record<string, Record<string, string>>

type Subject = keyof typeof OMISSIONS

/** The omissions of one subject, each as a function that throws its advice. */
export function omissionsOf(subject: Subject): { name: string; isMethod: boolean; omitted: () => never }[] {
  return Object.entries(OMISSIONS[subject]).flatMap(([members, advice]) =>
    members.split(' ').map((member) => ({
      name: member.replace('()', ''),
      isMethod: member.endsWith('()'),
      omitted() {
        throw new ProofrunError('unsupported', `Proofrun has no ${subject}.${member}. ${advice}.`)
      },
    })),
  )
}

/** Gives a port of a Playwright suite advice in place of "is not a function". */
export function addOmissions<Target extends object>(target: Target, subject: Subject): Target {
  for (const { name, isMethod, omitted } of omissionsOf(subject)) {
    Object.defineProperty(target, name, isMethod ? { value: omitted, writable: true } : { get: omitted })
  }
  return target
}
