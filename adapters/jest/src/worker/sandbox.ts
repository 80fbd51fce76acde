/** The classes of values that reach a test from Proofrun, the page or Node. */
const SHARED_CLASSES = `AggregateError Array Date Error EvalError Function Map Object Promise RangeError
  ReferenceError RegExp Set SyntaxError TypeError URIError`.split(/\s+/)

const isInstance = (type: unknown, value: unknown): boolean =>
  Function.prototype[Symbol.hasInstance].call(type, value)

/** Makes a file's sandbox behave as the plain Node process that a test gets under Vitest. */
export function prepareSandbox(global: typeof globalThis): void {
  for (const name of SHARED_CLASSES) {
    const [inner, outer] = [global, globalThis].map((scope) => Reflect.get(scope, name) as object)
    Object.defineProperty(inner, Symbol.hasInstance, {
      configurable: true,
      // A subclass inherits this, and must not take in what its base does.
      value(this: unknown, value: unknown) {
        return isInstance(this, value) || (this === inner && isInstance(outer, value))
      },
    })
  }
  // The sandbox has a copy, which Proofrun would not see a test change.
  global.process.env = process.env
  global.process.exit = (code) => {
    throw new Error(`process.exit unexpectedly called with "${code}"`)
  }
}
