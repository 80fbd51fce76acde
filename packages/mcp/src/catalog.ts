/** Each tool in a line. It imports nothing, so that listing the tools does not load the server. */
export const TOOLS = [
  { name: 'list_runs', description: "List the project's runs, newest first.", changes: false },
  {
    name: 'get_overview',
    description: "Show a run's verdicts, its failures and where their evidence is.",
    changes: false,
  },
  { name: 'get_test', description: "Show one test's steps, failure and AI checks.", changes: false },
  {
    name: 'get_evidence',
    description: "Read one piece of a test's evidence, such as its screenshot or console.",
    changes: false,
  },
  { name: 'diff_runs', description: 'Show what changed from one run to another.', changes: false },
  { name: 'start_run', description: 'Run the e2e tests, or some of them.', changes: true },
  { name: 'wait_for_run', description: 'Wait for a run to end, or stop it.', changes: true },
  {
    name: 'list_pending_pins',
    description: "List a run's AI checks that no pin decides, with the page that each saw.",
    changes: false,
  },
  { name: 'add_pin', description: 'Pin an AI check, so that it replays without a model.', changes: true },
  {
    name: 'list_profiles',
    description: 'List the profiles, which are the places where the app runs.',
    changes: false,
  },
  { name: 'add_profile', description: 'Add a profile to profiles.yaml.', changes: true },
  {
    name: 'list_cases',
    description: 'List the case documents, and what is wrong with them.',
    changes: false,
  },
  {
    name: 'add_case',
    description: 'Add a case document, which says what to test and which values to expect.',
    changes: true,
  },
  {
    name: 'look_at_page',
    description: 'Open a page of the app as a profile, and show what is on it.',
    changes: false,
  },
  {
    name: 'write_test',
    description: 'Write or refine a test file, which is kept only if it clears the keep gates.',
    changes: true,
  },
  { name: 'lint_tests', description: 'Find mistakes in test files without running them.', changes: false },
  {
    name: 'read_knowledge',
    description: 'Read what runs have learned about the app, and what people wrote down.',
    changes: false,
  },
  {
    name: 'change_knowledge',
    description: 'Accept, reject, forget or mark a record that a run learned.',
    changes: true,
  },
] as const

export type ToolName = (typeof TOOLS)[number]['name']
