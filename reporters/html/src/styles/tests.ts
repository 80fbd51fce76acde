/** The lists of tests, and all that a test shows. */
export const TESTS: string = `html { scroll-padding-top: 4rem }
.tests { margin-top: 0.5rem }
.large .file { content-visibility: auto; contain-intrinsic-size: auto 40rem }
.large .ranked > .test { content-visibility: auto; contain-intrinsic-size: auto 3.75rem }
.file > h3 { display: flex; justify-content: space-between; gap: 1rem; padding: 0.55rem 1rem; background: var(--sunken) }
.test:not(:first-child) { border-top: 1px solid var(--line) }
.row { display: flex; gap: 0.75rem; align-items: baseline; padding: 0.55rem 1rem; color: inherit; text-decoration: none }
.row:hover { background: var(--sunken) }
.row > .badge { flex: none; min-width: 4.25rem }
a.row::before { transform: rotate(-135deg) }
.title { margin-right: 0.3rem; font-weight: 500 }
[open] > .row { padding-top: 0.8rem }
[open] > .row .hint { display: none }
[open] > .row .title { font-size: 1rem; font-weight: 600 }
.body { padding: 0 1.25rem 1.25rem 2.15rem; scroll-margin-top: 3.5rem }
.absent { padding-left: 1.2rem }
.earlier { padding-left: 1rem; border-left: 2px solid var(--line) }
.beside { display: flex; flex-wrap: wrap; gap: 0.7rem 1.25rem; align-items: start }
.beside > * { flex: 1 1 20rem; min-width: 0 }
.beside:not(.even) > :first-child { flex-basis: 36rem }

.failure { overflow: hidden; border: 1px solid var(--line); border-radius: 8px }
.failure pre { border-radius: 0 }
.message { background: var(--bad-fill) }
.class, .got { color: var(--bad) }
.wanted { color: var(--good) }
.wanted, .got { font-weight: 600 }
.frame { padding: 0.6rem 0 }
.line { display: block; padding: 0 1rem 0 calc(1rem + 7ch); text-indent: -7ch }
.line.current { background: var(--bad-fill); box-shadow: inset 3px 0 var(--bad-bar) }
.string { color: var(--string) }
.keyword { color: var(--keyword) }

figcaption { margin-bottom: 0.25rem }
figcaption::first-letter { text-transform: uppercase }
figure > a { display: block; width: fit-content }
img, video { display: block; max-width: 100%; border: 1px solid var(--line); border-radius: 8px }
a > img { max-height: 32rem }
video { width: 100%; aspect-ratio: 16 / 9; background: #000 }
.gap { padding: 1rem; border: 1px dashed var(--idle-bar); border-radius: 8px; color: var(--muted) }
.pictures { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr)); gap: 1rem; align-items: start }
.pictures:empty { display: none }
.stage { --at: 50%; position: relative; display: grid; width: min(100%, 48rem); outline: 1px solid var(--line) }
.stage:has(:focus-visible) { outline: 2px solid var(--link); outline-offset: 2px }
.layer { grid-area: 1 / 1; min-width: 0; background: var(--sunken) }
.layer img { border: 0; border-radius: 0 }
.enlarged img { image-rendering: pixelated }
.over { clip-path: inset(0 0 0 var(--at)) }
.stage::before, .stage::after { position: absolute; left: var(--at); z-index: 1; background: #1f56c9; pointer-events: none }
.stage::before { content: ''; width: 2px; height: 100%; translate: -1px }
.stage::after {
  content: '‹ ›' / ''; top: 50%; width: 1.9rem; border-radius: 50%; box-shadow: 0 0 0 2px #fff; color: #fff;
  font-weight: 700; line-height: 1.9rem; text-align: center; translate: -50% -50%;
}
.stage input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: ew-resize }

.steps { padding: 0; list-style: none }
.steps .steps { margin-left: 0.85rem; padding-left: 0.4rem; border-left: 1px solid var(--line) }
.step, .criterion { display: flex; gap: 0.5rem; align-items: baseline; padding: 0.15rem 0.4rem; border-radius: 6px }
.step.failed:only-child { background: var(--bad-fill) }
summary.step { position: relative }
summary.step::before { position: absolute; top: 0.75rem; left: -0.5rem }
.step svg { flex: none; border-radius: 3px; background: var(--idle-fill) }
.step .time { min-width: 3.4rem; text-align: right }
.number { flex: none; min-width: 1rem; color: var(--muted); font-size: 0.75rem; text-align: right }
.variable { display: block; color: var(--muted); font-size: 0.75rem }
.requirement { font-weight: 600 }
.reason, .pin { white-space: pre-wrap }
blockquote { margin-top: 0.35rem; padding-left: 0.6rem; border-left: 3px solid var(--doubt-bar) }
.pin { margin-top: 0.4rem; padding: 0.35rem 0.7rem; border-radius: 6px; background: var(--fill); font-size: 0.8rem }
.pin b { color: var(--tone) }
.instruction { color: var(--text) }
.sentence::first-letter { text-transform: uppercase }
.pins:empty { display: none }
.pins > :first-child { margin-top: 0 }
.step > .tag { flex: none; max-width: 40% }
.log th, .log td { padding: 0.2rem 0.6rem; border-bottom: 1px solid var(--line); vertical-align: top; white-space: nowrap }
.log td:last-child { width: 100%; white-space: pre-wrap }
.log .bad { background: var(--fill); color: var(--tone) }

@media (max-width: 40rem) {
  .row { gap: 0.5rem; padding-inline: 0.6rem }
  .row > .badge { min-width: 0 }
  .body { padding: 0 0.6rem 1rem }
  .step svg { display: none }
  .steps { padding-left: 0.5rem }
  .line { padding-left: calc(0.5rem + 7ch); font-size: 0.75rem }
  .log th, .log td { padding-inline: 0.3rem }
  .log td:nth-child(3) { min-width: 5.5rem; white-space: normal }
}
`
