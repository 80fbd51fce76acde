import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { KNOWLEDGE_FOLDER } from '@proofrun/knowledge'
import { relativePath } from '@proofrun/results'
import { testFilesIn } from '../test-files.ts'
import { error, type Finding, orOk, type Subject, skipped, warning } from './check.ts'

/** The fields of git's answer. None when it fails, as it does for a path outside the repository. */
function git(cwd: string, args: string[], input?: string): string[] {
  const { stdout } = spawnSync('git', args, {
    cwd,
    input,
    encoding: 'utf8',
    timeout: 60_000,
    maxBuffer: 2 ** 28,
  })
  return stdout ? stdout.split('\0').slice(0, -1) : []
}

/** The rule that ignores each of these paths, which need not exist. */
function rulesFor(root: string, files: string[]): { rule: string; file: string }[] {
  const fields = git(root, ['check-ignore', '--no-index', '--verbose', '-z', '--stdin'], files.join('\0'))
  return Array.from({ length: fields.length / 4 }, (_, index) => fields.slice(index * 4, index * 4 + 4))
    .filter(([, , pattern]) => !pattern!.startsWith('!'))
    .map(([source, line, pattern, file]) => ({ rule: `"${pattern}" at ${source}:${line}`, file: file! }))
}

function exposure(root: string, file: string, holds: string, afterLeak?: string): Finding[] {
  const list = (...flags: string[]): boolean =>
    git(root, ['--literal-pathspecs', 'ls-files', '-z', ...flags, '--', file]).some(
      (each) => path.basename(each) !== '.gitignore',
    )
  const report = afterLeak ? error : warning
  if (list()) {
    const fix = `Run \`git rm -r --cached ${file}\`, and add it to .gitignore.`
    return [report(`Git tracks ${file}, which holds ${holds}.`, afterLeak ? `${fix} ${afterLeak}` : fix)]
  }
  if (!list('--others', '--exclude-standard')) return []
  return [report(`Git does not ignore ${file}, which holds ${holds}.`, `Add ${file} to .gitignore.`)]
}

export async function checkIgnoreRules({ root, config }: Subject): Promise<Finding[]> {
  if (spawnSync('git', ['rev-parse', '--git-dir'], { cwd: root }).status !== 0)
    return [skipped('Not checked, because git finds no repository here.')]
  const inRoot = (...parts: string[]): string => relativePath(root, path.resolve(root, ...parts))
  const { file: secrets } = config.secrets
  const exposed = [
    ...exposure(root, '.auth', 'saved logins', 'If it was pushed, end those sessions.'),
    ...(secrets ? exposure(root, inRoot(secrets), 'secrets', 'If it was pushed, change them.') : []),
    ...exposure(root, inRoot(config.outputDir, 'runs'), 'past runs'),
  ]

  const kept = new Map<string, string>()
  for (const test of await testFilesIn(root, config.testMatch)) {
    const { dir, base } = path.posix.parse(test)
    kept.set(test, '')
    kept.set(path.posix.join(dir, '__pins__', `${base}.json`), '__pins__')
    kept.set(path.posix.join(dir, '__baselines__', base, 'page.png'), '__baselines__')
  }
  if (config.knowledge || existsSync(path.join(root, KNOWLEDGE_FOLDER)))
    for (const name of ['record.md', 'journal.json'])
      kept.set(`${KNOWLEDGE_FOLDER}/${name}`, KNOWLEDGE_FOLDER)
  const ignored = rulesFor(
    root,
    [...kept.keys()].filter((file) => !file.startsWith('../')),
  )
  // A test that is itself ignored is a build's copy.
  const ofCopies = new Set(ignored.filter(({ file }) => !kept.get(file)).map(({ rule }) => rule))
  const hidden = new Map(
    ignored
      .filter(({ rule }) => !ofCopies.has(rule))
      .map(({ rule, file }) => {
        const folder = kept.get(file)!
        const finding = warning(
          `The rule ${rule} keeps files of ${folder} out of git, so CI will not have them.`,
          `Remove the rule, or add the lines !**/${folder}/ and !**/${folder}/** after it.`,
        )
        return [finding.message, finding]
      }),
  )
  return orOk(
    [...exposed, ...hidden.values()],
    'Git leaves out logins, secrets and runs, and takes pins and baselines',
  )
}
