import type { Command } from 'commander'
import type { Context } from '../context.ts'

type Add = (program: Command, context: Context) => void

/** Each module with the commands that it adds, in the order of the help. */
const MODULES: [names: string[], load: () => Promise<Add>][] = [
  [
    ['init', 'doctor'],
    async () => {
      const { addSetupCommands } = await import('./setup.ts')
      return (program, context) => addSetupCommands(program, context, addCommands)
    },
  ],
  [['run'], async () => (await import('./run.ts')).addRunCommand],
  [['inspect'], async () => (await import('./inspect.ts')).addInspectCommand],
  [['runs'], async () => (await import('./runs.ts')).addRunsCommand],
  [['report'], async () => (await import('./report.ts')).addReportCommand],
  [['diff'], async () => (await import('./diff.ts')).addDiffCommand],
  [['merge'], async () => (await import('./merge.ts')).addMergeCommand],
  [['cleanup'], async () => (await import('./cleanup.ts')).addCleanupCommand],
  [['cases'], async () => (await import('./cases.ts')).addCasesCommand],
  [['lint'], async () => (await import('./lint.ts')).addLintCommand],
  [['baselines'], async () => (await import('./baselines.ts')).addBaselinesCommand],
  [['pins'], async () => (await import('./pins.ts')).addPinsCommand],
  [['knowledge'], async () => (await import('./knowledge.ts')).addKnowledgeCommand],
  [['pdf'], async () => (await import('./pdf.ts')).addPdfCommand],
  [['signin', 'status', 'explore'], async () => (await import('./logins.ts')).addLoginCommands],
  [['mcp'], async () => (await import('./mcp.ts')).addMcpCommand],
  [['ui'], async () => (await import('./ui.ts')).addUiCommand],
]

/** Loads only the module of the command named, so that it starts quickly. Help and suggestions need them all. */
export async function addCommands(program: Command, context: Context, name = ''): Promise<void> {
  const named = MODULES.filter(([names]) => names.includes(name))
  const loaded = await Promise.all((named.length > 0 ? named : MODULES).map(([, load]) => load()))
  for (const add of loaded) add(program, context)
}
