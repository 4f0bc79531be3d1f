import { markup } from './html-syntax.ts';

export const STYLE = markup`<style>
  :root{color-scheme:light dark;--page:#fff;--panel:#f6f8fa;--ink:#1f2328;--faint:#59636e;--rule:#d1d9e0;--link:#0969da;
    --red:#c01c28;--amber:#8a5300;--blue:#0b62c4;--green:#17713a;--removed:#ffebe9;--added:#dafbe1}
  @media(prefers-color-scheme:dark){:root{--page:#0d1117;--panel:#151b23;--ink:#e6edf3;--faint:#9ea7b1;--rule:#3d444d;
    --link:#6cb6ff;--red:#ff8a80;--amber:#e3b341;--blue:#79c0ff;--green:#56d364;--removed:#3a1a1e;--added:#12301f}}
  *{box-sizing:border-box}
  body{margin:0 auto;max-width:90rem;padding:2rem 1.25rem;background:var(--page);color:var(--ink);
    font:15px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
  h1{margin:0;font-size:1.6rem;color:var(--tone)}
  h2{margin:2rem 0 .6rem;font-size:1.05rem}
  p,ul,pre{margin:.5rem 0}
  a{color:var(--link)}
  code,pre,td{font:12.5px/1.6 ui-monospace,SFMono-Regular,Menlo,Consolas,monospace}
  p code,li code{padding:.1em .3em;border-radius:4px;background:var(--panel)}
  pre{padding:.6rem .8rem;border-radius:6px;background:var(--panel);white-space:pre-wrap}
  .replacement,.danger{--tone:var(--red)}
  .real,.incomplete,.warning{--tone:var(--amber)}
  .server-default,.info{--tone:var(--blue)}
  .cosmetic,.noise,.empty{--tone:var(--green)}
  .incidental,.move{--tone:var(--faint)}
  .faint{color:var(--faint)}
  .lead{max-width:60rem;font-size:1.05rem}
  .tag{margin-right:.4rem;padding:.05rem .55rem;border:1px solid;border-radius:1rem;color:var(--tone);
    font-size:12px;font-weight:600;white-space:nowrap}
  .label{color:var(--tone);font-weight:600}
  .callout{margin:.6rem 0;padding:.4rem .8rem;border-left:3px solid var(--tone);background:var(--panel)}
  details{margin:.5rem 0;border:1px solid var(--rule);border-radius:8px;overflow:hidden}
  summary{padding:.5rem .8rem;background:var(--panel);cursor:pointer}
  summary code{margin-right:.6rem}
  .name{font-weight:600}
  details[open] .gist{display:none}
  .body{padding:.2rem .9rem}
  .body:empty{display:none}
  table{width:100%;border-collapse:collapse;table-layout:fixed;border-block:1px solid var(--rule)}
  th{padding:.2rem .6rem;color:var(--faint);font-size:12px;font-weight:500;text-align:left}
  th:last-child{width:32%}
  td{position:relative;padding:0 .6rem 0 calc(3ch + var(--depth)*2ch);vertical-align:top;white-space:pre-wrap}
  td+td{border-left:1px solid var(--rule)}
  td:last-child{padding-left:.6rem;font-family:inherit;white-space:normal}
  td:not(:empty)::before{position:absolute;left:1ch}
  .changed td:nth-child(1)::before{content:'-'}
  .changed td:nth-child(2)::before{content:'+'}
  .changed:not(.faint) td:nth-child(1):not(:empty){background:var(--removed)}
  .changed:not(.faint) td:nth-child(2):not(:empty){background:var(--added)}
  .elided td{background:var(--panel);color:var(--faint)}
  footer{margin-top:2rem;font-size:13px}
  @media(max-width:45rem){thead,td:empty,tr:not(.changed) td:first-child{display:none}
    table,tbody,tr,td{display:block}td+td{border:0}}
</style>`;
