export { devices } from '@proofrun/playwright'
