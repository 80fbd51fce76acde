export { explore } from './explore.ts'
export { signIn } from './signin.ts'
export { type LoginStatus, loginStatus, type ProfileStatus } from './status.ts'
