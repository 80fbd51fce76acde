export { TOOLS } from './catalog.ts'
