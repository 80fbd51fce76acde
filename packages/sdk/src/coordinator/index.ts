export { Coordinator } from './coordinator.ts'
export { noteUnitFailure } from './process-guard.ts'
