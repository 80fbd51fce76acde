export { type Project, loadProject, outputDirOf } from './project.ts'
export { flagOf, RUN_OPTIONS, type RunOptions, variableOf } from './options.ts'
export { findRoot } from './root.ts'
export { VERSION } from './version.ts'
