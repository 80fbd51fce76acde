export { outputDirOf } from './output-dir.ts'
export { flagOf, isSet, RUN_OPTIONS, variableOf } from './options.ts'
export { findRoot } from './root.ts'
export { VERSION } from './version.ts'
