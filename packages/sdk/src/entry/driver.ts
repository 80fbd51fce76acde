// Experimental: the port through which Proofrun talks to a browser.
export type {
  ContextObserver,
  ContextOptions,
  Driver,
  DriverBrowser,
  DriverContext,
  DriverElements,
  DriverFault,
  DriverPage,
  DriverRequest,
  DriverScreenshotOptions,
  LocatorStep,
  LocatorSteps,
  OutgoingRequest,
  RequestCheck,
  TreeNode,
  TreeOptions,
} from '@proofrun/core'
export type { BrowserInfo } from '@proofrun/results'
export { unsupported } from './unsupported.ts'
