export { explore } from './explore.ts'
export { type SavedLogin, savedLogins } from './saved.ts'
export { signIn } from './signin.ts'
export { type LoginStatus, loginStatus, type ProfileStatus } from './status.ts'
