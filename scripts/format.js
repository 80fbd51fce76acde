import { programOf, run } from './process.js'
import { installDependencies } from './setup/dependencies.js'

installDependencies()
process.exitCode = run([...programOf('oxfmt', { from: 'scripts' }), ...process.argv.slice(2)])
