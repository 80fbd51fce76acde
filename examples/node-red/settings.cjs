const { rmSync } = require('node:fs')
const path = require('node:path')

// Node-RED keeps flows, logins and preferences here. Every start begins with none.
const userDir = path.join(__dirname, '.proofrun/node-red')
rmSync(userDir, { recursive: true, force: true })

module.exports = {
  uiHost: '127.0.0.1',
  uiPort: 4320,
  userDir,
  flowFile: 'flows.json',
  credentialSecret: false,
  adminAuth: {
    type: 'credentials',
    users: [
      {
        username: 'ada',
        // The bcrypt hash of the password in e2e/support/fixtures.ts.
        password: '$2b$08$b8g5i11PrmI.q1v6qvnxle94cQj.Xwn4.BkDCZkFEmR7oPyKN29iG',
        permissions: '*',
      },
    ],
  },

  // Nothing is fetched from, or reported to, another machine.
  telemetry: { enabled: false, updateNotification: false },
  externalModules: {
    autoInstall: false,
    palette: { allowInstall: false, allowUpload: false },
    modules: { allowInstall: false },
  },
  editorTheme: {
    palette: { catalogues: [] },
    projects: { enabled: false },
    tours: false,
    // Loads faster than Monaco, and no test here edits code.
    codeEditor: { lib: 'ace' },
  },
}
