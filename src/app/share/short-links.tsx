import { LockKeyhole } from 'lucide-react';
import { useState } from 'react';
import { plural } from '../../model/counts.ts';
import type { ShortLink } from '../../share/short-link.ts';
import type { ShareRequest } from '../engine/sharing.ts';
import { messageOf } from '../failure.ts';
import { APP_URL } from '../state/app-url.ts';
import { useSession } from '../state/session-context.ts';
import { createStore } from '../state/store.ts';
import { Callout } from '../ui/callout.tsx';
import { Prose } from '../ui/prose.tsx';
import { toast } from '../ui/toast.tsx';
import { useAsync } from '../ui/use-async.ts';
import { LinkField } from './link-field.tsx';

const LIFETIMES = [1, 7, 30, 90];

const client = () => import('../../share/short-link.ts');
const loadSupport = async () => (await client()).shortLinkSupport(APP_URL);

// They outlive the dialog, since only their maker can delete them.
const made = createStore<(ShortLink & { carrier: string })[]>([]);

export function ShortLinks({ request }: { request: ShareRequest }) {
  const { engine, carrier } = useSession();
  const support = useAsync(loadSupport);
  const links = made.use().filter((link) => link.carrier === carrier);
  const [days, setDays] = useState(30);
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});

  function attempt(work: () => Promise<void>) {
    setState({ busy: true });
    work().then(
      () => setState({}),
      (error: unknown) => setState({ error: messageOf(error) }),
    );
  }

  async function create(lifetime: number) {
    made.set([...made.get(), { ...(await engine.shortLink(request, APP_URL, lifetime)), carrier }]);
  }

  async function remove(link: ShortLink) {
    await (await client()).deleteShortLink(APP_URL, link);
    made.set(made.get().filter(({ id }) => id !== link.id));
    toast('Short link deleted');
  }

  const maxDays = support.value?.available ? support.value.maxDays : undefined;
  const reason = support.value?.available === false ? support.value.reason : support.error;
  return (
    <section className="share-section stack">
      <div className="row wraps">
        <h3 className="section-title fill">Short link</h3>
        {maxDays !== undefined && (
          <>
            <select
              className="field"
              aria-label="Expires after"
              value={Math.min(days, maxDays)}
              onChange={({ target }) => setDays(Number(target.value))}
            >
              {[...LIFETIMES.filter((lifetime) => lifetime < maxDays), maxDays].map((lifetime) => (
                <option key={lifetime} value={lifetime}>
                  For {plural(lifetime, 'day')}
                </option>
              ))}
            </select>
            <button
              className="button"
              disabled={state.busy}
              onClick={() => attempt(() => create(Math.min(days, maxDays)))}
            >
              <LockKeyhole />
              Make a short link
            </button>
          </>
        )}
      </div>
      <p className="muted">
        <Prose text={reason ?? 'Uploads the report to this server, encrypted. The key stays in the link.'} />
      </p>
      {state.error && (
        <Callout tone="danger" role="alert">
          <Prose text={state.error} />
        </Callout>
      )}
      {links.map((link) => (
        <div key={link.id} className="stack">
          <LinkField label="Short link" link={link.url} />
          <p className="row muted">
            Expires on {new Date(link.expires).toLocaleDateString('en', { dateStyle: 'long' })}.
            <button className="link" onClick={() => attempt(() => remove(link))}>
              Delete it now
            </button>
          </p>
        </div>
      ))}
    </section>
  );
}
