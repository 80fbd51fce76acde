export { type CaseCheck, checkCases, createCase, findingText } from '@proofrun/profiles'
