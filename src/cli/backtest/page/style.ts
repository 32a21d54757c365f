export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --raised: #f6f8fa; --line: #d1d9e0; --text: #1f2328; --muted: #59636e; --link: #0969da;
  --answered: #1a7f5a; --asked: #e0a020; --linked: #5b9bf0; --silent: #dde2e8; --withdrawn: #cf222e;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --raised: #161b22; --line: #3d444d; --text: #e6edf3; --muted: #9da7b3; --link: #6cb0ff;
    --answered: #4cd19b; --asked: #d99a1e; --linked: #3d76cc; --silent: #39414b; --withdrawn: #ff7b72;
  }
}
.answered { --colour: var(--answered) }
.asked { --colour: var(--asked) }
.linked { --colour: var(--linked) }
.silent { --colour: var(--silent) }
.withdrawn { --colour: var(--withdrawn) }

* { box-sizing: border-box }
[hidden] { display: none !important }
html { scroll-padding-top: 4.5rem }
body {
  max-width: 60rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--text);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
header { margin-bottom: 1.5rem }
header p, h1 { margin: 0 }
h1 { font-size: clamp(1.4rem, 5vw, 2rem); line-height: 1.3 }
h2 { margin: 2rem 0 .75rem; font-size: 1.2rem }
h2 + p { margin-top: -.5rem }
h2 output { margin-left: .25rem; font-size: 1rem; font-weight: 400; white-space: nowrap }
#links output { display: none }
h3 { margin: 1rem 0 .25rem; font-size: .85rem; color: var(--muted) }
a { color: var(--link) }
button, input { color: inherit; font: inherit }
button, summary { cursor: pointer }
code, pre { font: .85rem/1.5 ui-monospace, monospace }
pre { margin: .5rem 0; padding: .6rem .75rem; border-radius: 6px; background: var(--raised); white-space: pre-wrap }
.muted { color: var(--muted) }

.tiles { display: grid; grid-template-columns: repeat(4, 1fr); gap: .75rem }
.tile {
  display: flex; flex-direction: column; padding: .6rem .75rem; border: 0; border-top: 4px solid var(--colour);
  border-radius: 6px; background: var(--raised); text-align: left; font-size: .9rem;
}
.tile b { font-size: 1.7rem; line-height: 1.25 }
.tile[aria-pressed=true] { outline: 2px solid var(--text) }

.chart { display: flex; gap: .5rem; height: 11rem; margin: 1rem 0 2rem; color: var(--muted); font-size: .75rem }
.axis { display: flex; flex: none; flex-direction: column; justify-content: space-between; margin: -.55rem 0; text-align: right }
.bars { display: flex; flex: 1; min-width: 0; padding-right: 1rem; border-bottom: 1px solid var(--line) }
.bars button { position: relative; flex: 1; min-width: 0; max-width: 4rem; padding: 0; border: 0; background: none }
.bars button:hover svg { opacity: .75 }
.bars svg { display: block; width: 85%; height: 100% }
.bars rect { fill: var(--colour) }
.bars span { position: absolute; top: 100%; left: 0; padding: .2rem 0 0 .2rem; border-left: 1px solid var(--line); white-space: nowrap }
.legend { display: flex; flex-wrap: wrap; gap: .25rem 1rem }
.tag { flex: none; color: var(--muted); font-size: .8rem; white-space: nowrap }
.tag::before { content: ""; display: inline-block; width: .7em; height: .7em; margin-right: .4em; border-radius: 50%; background: var(--colour) }

search { display: block; position: sticky; top: 0; z-index: 1; margin: 1.5rem 0 -.75rem; padding: .6rem 0; background: var(--page) }
input, .more { padding: .55rem .75rem; border: 1px solid var(--line); border-radius: 6px; background: var(--raised) }
input { width: 100% }
.more { margin-top: .75rem }

.row { border-top: 1px solid var(--line) }
.row > summary { display: flex; align-items: baseline; gap: .1rem .75rem; padding: .55rem .25rem; list-style: none }
.row > summary::before { content: "›"; flex: none; color: var(--muted) }
.row[open] > summary::before { rotate: 90deg }
.row > summary:hover { background: var(--raised) }
.count { flex: none; min-width: 2.25rem; font-weight: 600; font-variant-numeric: tabular-nums; text-align: right }
.what { flex: 1; min-width: 0 }
.id { display: block; font-size: .8rem }
.body { padding: 0 .25rem .5rem 1.4rem }
.body > p { font-size: .85rem }
.issues { max-height: 20rem; margin: 0 0 .5rem; padding: 0; overflow-y: auto; list-style: none; font-size: .9rem }
.issues li { padding: .15rem 0 }
.comment { padding: 0 1rem; border: 1px solid var(--line); border-radius: 6px; font-size: .95rem }
.comment :not(pre) > code { padding: .1em .3em; border-radius: 4px; background: var(--raised) }
.comment ul { padding-left: 1.25rem }
.comment details { margin: 1rem 0 }
.comment sub { color: var(--muted); vertical-align: baseline }

@media (max-width: 40rem) {
  .tiles { grid-template-columns: repeat(2, 1fr) }
  .row > summary { flex-wrap: wrap }
  .row > summary .tag { width: 100%; padding-left: 1.1rem }
  .body { padding-left: .25rem }
}
`;
