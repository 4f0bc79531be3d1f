import { InputError } from '../../model/input.ts';
import { fragmentOf, isLink } from '../../share/address.ts';
import type { Inputs, ReportSource, Upload } from '../engine/opening.ts';
import { APP_URL } from './app-url.ts';
import { formatFragment, type Params } from './fragment.ts';
import { earlier, failure, open } from './session.ts';
import { savedReport } from './tab-storage.ts';

/** The parameters of a report that lives in this tab alone. */
export function newTabParams(): Params {
  return { tab: Math.random().toString(36).slice(2, 10) };
}

let pastes = 0;
let refused: Upload[] = [];

export function pasted(text: string): Upload {
  return { name: `paste ${++pastes}`, content: text };
}

/** Two states can come one after the other: what is refused alone is tried again with the last that was. */
export async function openFiles(files: Upload[]): Promise<void> {
  const waiting = failure.get() ? refused.filter((old) => !files.some((file) => isSame(old, file))) : [];
  await openInputs(() => ({ files, ordered: false }));
  const refusal = failure.get();
  refused = refusal ? files : [];
  if (!refusal || waiting.length === 0) return;
  await openInputs(() => ({ files: [...waiting, ...files], ordered: false }));
  if (failure.get()) failure.set(refusal);
}

function isSame(a: Upload, b: Upload): boolean {
  const identity = (upload: Upload) =>
    upload instanceof File ? [upload.name, upload.size, upload.lastModified].join() : upload.content;
  return identity(a) === identity(b);
}

export function openText(text: string): Promise<void> {
  if (!isLink(text)) return openFiles([pasted(text)]);
  return open({ origin: () => ({ link: text }), params: Object.fromEntries(fragmentOf(text)) });
}

export function openSample(names: string[]): Promise<void> {
  return openInputs(async () => ({ files: await Promise.all(names.map(fetchSample)), ordered: true }));
}

/** Opens the report that the URL names. */
export function openCarrier(params: Params): Promise<void> {
  const { input, tab } = params;
  if (input) return open({ origin: () => servedInputs(input), params: newTabParams(), step: 'replace' });
  const origin = () => (tab ? originOfTab(formatFragment({ tab })) : { link: `#${formatFragment(params)}` });
  return open({ origin, params, step: 'replace' });
}

export function openInputs(origin: () => Inputs | Promise<Inputs>): Promise<void> {
  return open({ origin, params: newTabParams() });
}

async function fetchSample(name: string): Promise<File> {
  const response = await fetch(`samples/${name}`);
  if (!response.ok) throw new InputError(`The sample didn't load: the server answered ${response.status}.`);
  return new File([await response.blob()], name);
}

async function servedInputs(token: string): Promise<Inputs> {
  const { fetchServedInput } = await import('../../share/served-input.ts');
  const files = await fetchServedInput(APP_URL, token);
  return { files: files.map(({ name, content }) => new File([content as BlobPart], name)), ordered: true };
}

function originOfTab(carrier: string): ReportSource {
  const inputs = earlier.get(carrier)?.inputs;
  if (inputs) return inputs;
  const tabCopy = savedReport(carrier);
  if (tabCopy) return { tabCopy };
  throw new InputError(
    "This tab doesn't hold that report: a reload keeps only the latest, and not a very large one. Open the input again. " +
      'If someone sent you this address, ask them to use "Copy link".',
  );
}
