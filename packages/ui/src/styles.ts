import { STYLES as REPORT } from '@proofrun/html/parts'

/** What the report has no need of: navigation, forms, dialogs and lists. */
const OWN = `:root { --field: #7b8596; --accent: #1f56c9; --on-accent: #fff }
@media (prefers-color-scheme: dark) { :root { --field: #6b7688; --accent: #84b1ff; --on-accent: #0e1116 } }
html { scrollbar-gutter: stable }
body { padding-top: 0 }
header .brand { display: none }
.site { display: flex; flex-wrap: wrap; gap: 0 1.25rem; align-items: center; margin-bottom: 1.25rem; border-bottom: 1px solid var(--line) }
.site .brand { margin-right: 0.4rem }
.site ul { display: flex; flex: 1; gap: 0.25rem; justify-content: start; padding: 0; list-style: none }
.site li a { display: block; padding: 0.85rem 0.7rem; color: var(--muted); font-weight: 500; text-decoration: none; white-space: nowrap }
.site li a:hover { color: var(--text) }
.site li a[aria-current] { color: var(--text); box-shadow: 0 2px var(--accent) }
.skip:not(:focus), .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap }
#content:focus-visible { outline: 0 }
.heading { display: flex; flex-wrap: wrap; gap: 0.75rem 1rem; align-items: center }
.heading > .grow { flex-basis: 18rem }
.heading h1 { font-size: 1.5rem; line-height: 1.25; letter-spacing: -0.02em }
.actions { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center }
.tools { margin-bottom: 0.75rem }
.actions > .run-name { flex-basis: 13rem; color: var(--muted) }
#content > .tools + header > p:first-child { display: none }
.padded { padding: 1.1rem 1.25rem }
.narrow { max-width: 46rem; margin-inline: auto }
.wide-gap { gap: 1.25rem }
.lines { white-space: pre-wrap }
.plain { padding: 0; list-style: none }
.sentences { padding-left: 1.2rem }
.empty { padding: 2.5rem 1.5rem; border: 1px dashed var(--idle-bar); border-radius: 12px; justify-items: center; text-align: center }
.empty p { max-width: 36rem; color: var(--muted) }
#locked { margin-bottom: 1rem }

button, .button {
  display: inline-block; min-height: 2.25rem; padding: 0.4rem 0.9rem; border: 1px solid var(--line); border-radius: 8px;
  background: var(--card); color: var(--text); font: inherit; font-weight: 500; text-decoration: none; cursor: pointer;
}
button:hover, .button:hover { border-color: var(--field) }
:is(button, .button, .check input):focus-visible { outline-offset: 2px; border-radius: 8px }
.primary { border-color: var(--accent); background: var(--accent); color: var(--on-accent) }
.danger { color: var(--bad) }
.primary.danger { border-color: var(--bad); background: var(--bad); color: var(--card) }
[aria-busy='true'] button { cursor: progress }
.field { display: grid; gap: 0.2rem; align-content: start; min-width: 0 }
.field > label, legend { font-weight: 600 }
.field > :is(input, textarea), .field select, .picker select {
  width: 100%; min-height: 2.25rem; padding: 0.35rem 0.6rem; border: 1px solid var(--field); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit;
}
.field > textarea { font: 0.8rem/1.55 var(--mono); resize: vertical }
::placeholder { color: var(--muted) }
.fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr)); gap: 0.8rem 1rem }
.picker { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: end; max-width: 100% }
.picker > .field { flex: 1 1 12rem }
.picker.brief > .field { flex: 0 1 8rem }
.picker.brief { flex-wrap: nowrap }
.picker > button { flex: none }
.heading .picker:not(.brief) { width: 30rem }
.heading > .actions { min-width: 0 }
fieldset { min-width: 0; padding: 0; border: 0 }
legend { margin-bottom: 0.35rem; padding: 0 }
.check { display: flex; gap: 0.6rem; align-items: start; padding: 0.3rem 0; cursor: pointer }
.check input { flex: none; width: 1.05rem; height: 1.05rem; margin-top: 0.15rem; accent-color: var(--accent) }
.tabs { display: flex; flex-wrap: wrap; gap: 0.5rem }
.tabs [aria-current] { border-color: var(--accent); box-shadow: inset 0 0 0 1px var(--accent); font-weight: 600 }
.choice { padding: 0.4rem 0.9rem; border: 1px solid var(--line); border-radius: 8px }
.choice > .check:not(:first-of-type) { margin-left: 1.65rem }
.problem:empty, .working:empty, #choices:empty { position: absolute }
.problem:not(:empty) { padding: 0.6rem 0.9rem; border-radius: 8px; background: var(--bad-fill); color: var(--bad); white-space: pre-wrap }
form.actions > .problem { flex-basis: 100% }
.working { color: var(--muted) }
.working:not(:empty)::before, .spinner {
  content: ''; display: inline-block; flex: none; width: 0.85rem; height: 0.85rem; border: 2px solid var(--idle-bar);
  border-top-color: var(--accent); border-radius: 50%; vertical-align: -0.1rem;
}
.working:not(:empty)::before { box-sizing: border-box; margin-right: 0.5rem }
.verdict > .spinner { width: 3rem; height: 3rem; border-width: 4px }
@media (prefers-reduced-motion: no-preference) { .working::before, .spinner { animation: turn 1s linear infinite } }
@keyframes turn { to { rotate: 1turn } }


dialog {
  width: min(36rem, 100% - 1.5rem); max-width: none; margin: auto; padding: 1.4rem; border: 1px solid var(--line); border-radius: 14px;
  background: var(--card); color: inherit; box-shadow: 0 1rem 3rem #0005;
}
dialog::backdrop { background: #0009 }
dialog h2 { font-size: 1.2rem }
.scrolls { max-height: 16rem; overflow: auto }
dialog .scrolls { max-height: 11rem; padding: 0.6rem 0.9rem; border-radius: 8px; background: var(--sunken) }
#said:not(:empty), #offline:not(:empty) {
  position: fixed; bottom: 1.25rem; left: 50%; z-index: 3; width: max-content; max-width: min(40rem, 100% - 1.5rem); padding: 0.7rem 1.1rem;
  border-radius: 10px; background: var(--text); color: var(--card); translate: -50%; pointer-events: none;
}

.item { display: flex; flex-wrap: wrap; gap: 0.4rem 0.9rem; align-items: center; padding: 0.7rem 1rem }
.item + .item, .entry + .entry { border-top: 1px solid var(--line) }
.item > .grow { flex-basis: 14rem }
.item > .badge:first-child { min-width: 5.75rem }
.item > .whole { flex-basis: 100%; min-width: 0 }
.entry { padding: 0.8rem 1rem; gap: 0.3rem }
.caption { display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: baseline; padding: 0.55rem 1rem; background: var(--sunken); font-size: 0.9rem }
.caption:has(form) { align-items: center }
.caption h2, .label { font-size: 0.9rem; font-weight: 600 }
.caption button { min-height: 0; padding-block: 0.2rem }
.login { flex: 0 1 18rem }
.ends { flex: 0 1 19rem; justify-content: end }
.ends > form { gap: 0 }
.target { padding: 0.6rem 0.9rem; border-radius: 8px; background: var(--sunken) }
.target dl, .padded > dl { padding: 0.2rem 0 0 }
.padded .pictures figure:only-child { max-width: 40rem }
@media (max-width: 40rem) {
  .site { padding-top: 0.6rem; column-gap: 0.5rem }
  .site ul { order: 1; flex-basis: 100%; flex-wrap: wrap; gap: 0; justify-content: space-between }
  .site li a { padding: 0.7rem 0.3rem }
  .site > .project { flex: 1 }
  .site > .project + * { min-height: 0; padding-block: 0.25rem }
  .padded, dialog { padding: 0.9rem }
  .item, .entry, .caption { padding-inline: 0.7rem }
  .ends { justify-content: start }
  .login { flex-basis: 100% }
}
`

export const STYLES: string = `${REPORT}\n${OWN}`
