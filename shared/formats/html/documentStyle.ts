import { FONT, INK } from '../../drawing/markup';

/** For the screen and for paper, where it fits both A4 and Letter. */
export const DOCUMENT_STYLE = `
@page { margin: 16mm 15mm; @bottom-right { content: counter(page); color: ${INK.plain}; font: 8pt ${FONT}; } }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
html { color: ${INK.text}; font: 15px/1.45 ${FONT}; font-variant-numeric: tabular-nums; }
body { max-width: 62rem; margin: 0 auto; padding: 3rem 2rem; overflow-wrap: anywhere; }
h1 { margin: 0 0 1.2rem; font-size: 3rem; letter-spacing: -0.02em; line-height: 1.1; }
h2 { margin: 2.8rem 0 1rem; padding-bottom: 0.3rem; border-bottom: 2px solid; font-size: 1.5rem; }
h3 { margin: 1.6rem 0 0.5rem; font-size: 1.1rem; }
section + header { margin-top: 6rem; break-before: page; }
h2, h3, figcaption, .lead { break-after: avoid; }
p { margin: 0.5rem 0; }
a { color: inherit; text-decoration: none; }
a:hover { text-decoration: underline; }
img, svg { display: block; max-width: 100%; height: auto; }
img { width: 100%; border-radius: 0.4rem; }
figure { margin: 1rem 0; break-inside: avoid; }
figure > svg { margin: auto; }
small, .lead, .again, dt, th { color: ${INK.plain}; }
.eyebrow, th, .figures dt { font-size: 0.75rem; font-weight: 600; letter-spacing: 0.06em; text-transform: uppercase; }
.figures { display: grid; grid-template-columns: repeat(4, 1fr); gap: 1rem; margin: 1.5rem 0; }
.figures div { padding-top: 0.5rem; border-top: 1px solid ${INK.border}; }
.figures dd { margin: 0; font-size: 1.7rem; font-weight: 600; }
.verdict { padding: 0.3rem 1rem; border-left: 4px solid ${INK.shortcut}; background: #f1f8f3; }
.verdict.faulty { border-color: ${INK.challenge}; background: #fcf2f1; }
nav { margin-top: 1.5rem; columns: 2; }
nav a { display: list-item; margin-left: 1.4rem; padding: 0.15rem 0; list-style: decimal; }
nav { counter-reset: list-item; }
table { width: 100%; margin: 1rem 0; border-collapse: collapse; }
th, td { padding: 0.3rem 0.8rem 0.3rem 0; border-bottom: 1px solid #e3e4e7; text-align: left; vertical-align: baseline; }
th { border-color: ${INK.border}; white-space: nowrap; }
td { overflow-wrap: break-word; max-width: 17rem; }
td:has(.bar) { white-space: nowrap; }
tr { break-inside: avoid; }
.dot { margin-right: 0.3em; }
.bar { display: inline-block; height: 0.55em; margin-right: 0.4em; border-radius: 1em; background: ${INK.challenge}; }
.drawing { display: inline-block; margin: 0 0 0.8rem; padding: 0 0.3rem; vertical-align: top; }
figcaption { border-bottom: 1px solid #e3e4e7; font-weight: 600; }
.place { display: grid; grid-template-columns: 44% minmax(0, 1fr); gap: 1.3rem; align-items: start; padding: 0.9rem 0; border-top: 1px solid #e3e4e7; break-inside: avoid; }
h2 + .place, h3 + .place, .lead + .place { border: 0; }
.place h4 { margin: 0; font-size: 1.15rem; line-height: 1.25; }
.place dl { display: grid; grid-template-columns: fit-content(35%) minmax(0, 1fr); gap: 0.1rem 0.9rem; margin: 0.5rem 0; }
.place dd { margin: 0; }
.notes { padding-left: 0.7rem; border-left: 3px solid #e6ad22; white-space: pre-wrap; }
.assets { columns: 3; column-gap: 2.5rem; orphans: 3; widows: 3; margin: 0; padding: 0; }
.assets li { display: flex; justify-content: space-between; gap: 1rem; padding: 0.2rem 0; border-bottom: 1px solid #e3e4e7; break-inside: avoid; }
@media screen and (max-width: 40rem) {
  body { padding: 1rem; }
  .place, .figures { grid-template-columns: 1fr; }
  .assets { columns: 1; }
}
@media print {
  html { font-size: 9.5pt; }
  body { max-width: none; padding: 0; }
  header { padding-top: 15mm; break-after: page; }
  header + section > h2 { margin-top: 0; }
  figure > svg { max-height: 215mm; }
}`;
