export const STYLES: string = `:root {
  --page: #f6f7f9; --card: #fff; --sunken: #f3f5f8; --line: #dfe3e9;
  --text: #1a1f29; --muted: #586274; --link: #1f56c9; --quote: #ffe89a;
  --good: #146c3a; --good-fill: #e1f5e8; --good-bar: #2fa463;
  --bad: #b3212e; --bad-fill: #fdecec; --bad-bar: #e0434f;
  --doubt: #7d5200; --doubt-fill: #fff4d6; --doubt-bar: #e5a620;
  --idle: #586274; --idle-fill: #ebeef2; --idle-bar: #b4bcc9;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, 'Liberation Mono', monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0e1116; --card: #161b22; --sunken: #10141a; --line: #2b323d;
    --text: #e4e8ee; --muted: #9aa5b5; --link: #84b1ff; --quote: #5c4a0e;
    --good: #63d28f; --good-fill: #12301f;
    --bad: #ff949a; --bad-fill: #34181c;
    --doubt: #eec25e; --doubt-fill: #2e250e;
    --idle: #9aa5b5; --idle-fill: #242a34; --idle-bar: #4d5666;
  }
}
.good { --tone: var(--good); --fill: var(--good-fill); --bar: var(--good-bar) }
.bad { --tone: var(--bad); --fill: var(--bad-fill); --bar: var(--bad-bar) }
.doubt { --tone: var(--doubt); --fill: var(--doubt-fill); --bar: var(--doubt-bar) }
.idle { --tone: var(--idle); --fill: var(--idle-fill); --bar: var(--idle-bar) }

* { box-sizing: border-box; margin: 0 }
body {
  max-width: 72rem; margin: 0 auto; padding: 2rem 1.25rem; background: var(--page); color: var(--text);
  font: 0.9rem/1.5 system-ui, -apple-system, 'Segoe UI', sans-serif; overflow-wrap: anywhere;
}
a { color: var(--link) }
b { font-weight: 600 }
:focus-visible { outline: 2px solid var(--link); outline-offset: -2px; border-radius: 6px }
code, pre, td { font: 0.8rem/1.55 var(--mono) }
pre { padding: 0.75rem 1rem; border-radius: 6px; background: var(--sunken); white-space: pre-wrap; tab-size: 2 }
mark { border-radius: 3px; background: var(--quote); color: inherit; box-shadow: 0 0 0 1px var(--quote) }
h1 { display: flex; gap: 0.7rem; align-items: center; font-size: 1.8rem; letter-spacing: -0.02em }
h2 { font-size: 1.1rem }
h3 { font-size: 0.9rem; font-weight: 600 }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.75rem; margin: 1.75rem 0 }
.stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7rem; align-content: start }
.grow { flex: 1; min-width: 0 }
.muted, .time, dt, figcaption, th { color: var(--muted); font-weight: 400 }
.time { font-size: 0.8rem; font-variant-numeric: tabular-nums; white-space: nowrap }

header { display: grid; gap: 0.75rem }
header svg { border-radius: 4px }
rect { fill: var(--bar) }
.brand { margin-right: 0.4rem; color: var(--text) }
.counts { display: flex; flex-wrap: wrap; gap: 0 1.5rem; padding: 0; list-style: none }
.counts b { color: var(--tone); font-size: 1.3rem }
dl { display: flex; flex-wrap: wrap; gap: 0.5rem 2rem; margin-top: 0.25rem }
dt { font-size: 0.75rem }

.badge {
  display: inline-block; padding: 0.05rem 0.55rem; border-radius: 1rem; background: var(--fill);
  color: var(--tone); font-size: 0.75rem; font-weight: 600; text-align: center; white-space: nowrap;
}
.mark { flex: none; width: 1rem; color: var(--tone); font-weight: 700; text-align: center }
h1 .mark { width: 2.3rem; border-radius: 50%; background: var(--fill); font-size: 1.2rem; line-height: 2.3rem }
.notice { padding: 0.7rem 1rem; border-left: 3px solid var(--doubt-bar); border-radius: 6px; background: var(--doubt-fill) }
.notice h2 { color: var(--doubt); font-size: 0.9rem }
.notice.leftovers { border-color: var(--bad-bar); background: var(--bad-fill) }
.notice.leftovers h2 { color: var(--bad) }
.notice ul { padding-left: 1.1rem }

.card { overflow: hidden; border: 1px solid var(--line); border-radius: 10px; background: var(--card) }
.file { content-visibility: auto; contain-intrinsic-size: auto 20rem }
.file > h3 { display: flex; justify-content: space-between; gap: 1rem; padding: 0.6rem 1rem; background: var(--sunken) }
.test:not(:first-child) { border-top: 1px solid var(--line) }
.row { display: flex; gap: 0.75rem; align-items: baseline; padding: 0.6rem 1rem; color: inherit; text-decoration: none }
.row:hover { background: var(--sunken) }
.row > .badge { flex: none; min-width: 4.25rem }
.title { margin-right: 0.4rem; font-weight: 500 }
.hint { display: block; color: var(--muted); font-size: 0.8rem }
[open] > .row .hint { display: none }
[open] > .row .title { font-weight: 600 }
.reason { white-space: pre-wrap }
.body { padding: 0.4rem 1rem 1.1rem 2.15rem; scroll-margin-top: 4rem }
summary { cursor: pointer; list-style: none }
summary::-webkit-details-marker { display: none }
summary::before, a.row::before {
  content: ''; display: inline-block; flex: none; width: 0.4rem; height: 0.4rem; border: solid var(--muted);
  border-width: 0 1.5px 1.5px 0; transform: translateY(-0.1rem) rotate(-45deg);
}
[open] > summary::before { transform: translateY(-0.2rem) rotate(45deg) }
a.row::before { transform: rotate(-135deg) }
.fold > summary { padding-left: 0.2rem }
.fold > summary::before { margin-right: 0.6rem }
.fold > summary > b, .absent > b { margin-right: 0.3rem }
.fold > .stack { margin: 0.5rem 0 0.25rem 1.2rem }
.absent { padding-left: 1.2rem }
.earlier { padding-left: 1rem; border-left: 2px solid var(--line) }

.failure { overflow: hidden; border: 1px solid var(--line); border-radius: 8px }
.failure pre { border-radius: 0 }
.message { background: var(--bad-fill) }
.class { color: var(--bad) }
.frame { padding: 0.6rem 0 }
.line { display: block; padding: 0 1rem }
.line.current { background: var(--bad-fill); box-shadow: inset 3px 0 var(--bad-bar); font-weight: 600 }

.beside, .pictures { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr)); gap: 1rem; align-items: start }
.beside:empty, .pictures:empty { display: none }
img { display: block; max-width: 100%; max-height: 30rem; border: 1px solid var(--line); border-radius: 6px }
figcaption::first-letter { text-transform: uppercase }
figcaption { margin-top: 0.25rem; font-size: 0.8rem }
.steps { padding: 0; list-style: none }
.steps .steps { margin-left: 0.85rem; padding-left: 0.4rem; border-left: 1px solid var(--line) }
.step, .criterion { display: flex; gap: 0.5rem; align-items: baseline; padding: 0.15rem 0.4rem; border-radius: 5px }
.step.failed:only-child { background: var(--bad-fill) }
.number { flex: none; min-width: 1rem; color: var(--muted); font-size: 0.75rem; text-align: right }
.variable { display: block; color: var(--muted); font-size: 0.75rem }
.requirement { font-weight: 500 }
blockquote { margin-top: 0.3rem; padding-left: 0.6rem; border-left: 3px solid var(--doubt-bar) }

table { width: 100%; border-collapse: collapse }
th { font-size: 0.75rem; text-align: left }
th, td { padding: 0.2rem 0.6rem; border-bottom: 1px solid var(--line); vertical-align: top; white-space: nowrap }
td:last-child { width: 100%; white-space: pre-wrap }
tr.bad { background: var(--fill); color: var(--tone) }

@media (max-width: 40rem) {
  body { padding: 1rem 0.6rem }
  .body { padding: 0 0.6rem 1rem }
  .fold > .stack { margin-left: 0 }
}
`
