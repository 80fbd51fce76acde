export { profilesExtension, type ProfileTestOptions } from './extension.ts'
export { type Profile, readProfiles } from './file.ts'
export { type ProfileChoice, profilesConfig, selectProfiles } from './select.ts'
export { writesExtension } from './writes.ts'
