// Experimental: the port through which Proofrun talks to a browser.
export type {
  ContextObserver,
  Driver,
  DriverBrowser,
  DriverContext,
  DriverElements,
  DriverFault,
  DriverPage,
  LocatorStep,
  LocatorSteps,
  OutgoingRequest,
  RequestCheck,
  TreeNode,
} from '@proofrun/core'
