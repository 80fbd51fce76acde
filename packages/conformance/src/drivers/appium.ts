import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { CHECKOUT, freePort, start } from '../harness/index.ts'
import { type Service, startService } from './service.ts'

const PACKAGES = { appium: '3.9.0', '@appium/fake-driver': '6.2.4', 'appium-chromium-driver': '3.1.1' }
const HOME = path.join(CHECKOUT, '.tools', `appium@${Object.values(PACKAGES).join('+')}`)

/** Beside its place, so that an installation that was cut short is never taken for a whole one. */
async function install(): Promise<void> {
  mkdirSync(path.dirname(HOME), { recursive: true })
  const draft = mkdtempSync(`${HOME}-`)
  try {
    writeFileSync(path.join(draft, 'package.json'), JSON.stringify({ private: true, dependencies: PACKAGES }))
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => name === 'npm_config_registry'),
    )
    const args = ['install', '--ignore-scripts', '--no-audit', '--no-fund']
    const { exitCode, output } = await start('npm', args, { cwd: draft, env }).ended
    if (exitCode !== 0) throw new Error(`npm could not install Appium:\n${output}`)
    if (!existsSync(HOME)) renameSync(draft, HOME)
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
}

/** A real Appium server on the loopback address, with its fake driver and its Chromium driver. */
export async function startAppium(): Promise<Service> {
  if (!existsSync(HOME)) await install()
  // Its port is open to any other process for as long as it boots.
  return listen().catch(listen)
}

async function listen(): Promise<Service> {
  const port = await freePort()
  const program = path.join(HOME, 'node_modules/appium/index.js')
  const args = [
    program,
    'server',
    '--address=127.0.0.1',
    `--port=${port}`,
    '--allow-insecure=*:session_discovery',
  ]
  return startService(process.execPath, args, { port, cwd: HOME, env: { APPIUM_HOME: HOME } })
}
