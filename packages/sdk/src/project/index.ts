export { flagOf, isSet, PINS_MODES, RUN_ID, RUN_OPTIONS, variableOf } from './options.ts'
export { findRoot } from './root.ts'
export { RUNNER_TITLES, RUNNERS } from './runner-names.ts'
export { VERSION } from './version.ts'
