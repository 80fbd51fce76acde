import type { DriverFault } from '@proofrun/core'

/** An error whose meaning this driver knows. */
export class Fault extends Error implements DriverFault {
  readonly kind: DriverFault['kind']
  readonly inputMayBeSent: boolean
  readonly obstacle: string | undefined

  constructor(
    kind: DriverFault['kind'],
    message: string,
    { inputMayBeSent = true, obstacle }: Partial<Pick<DriverFault, 'inputMayBeSent' | 'obstacle'>> = {},
  ) {
    super(message)
    this.kind = kind
    this.inputMayBeSent = inputMayBeSent
    this.obstacle = obstacle
  }
}
