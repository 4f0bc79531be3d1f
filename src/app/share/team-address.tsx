import { isLoopback, parseAppUrl } from '../../share/address.ts';
import { Callout } from '../ui/callout.tsx';
import { teamAddress } from './use-share-request.ts';

export function TeamAddress({ appUrl }: { appUrl: string }) {
  const typed = teamAddress.use();
  const isInvalid = typed.trim() !== '' && !parseAppUrl(typed);
  return (
    <>
      {isLoopback(appUrl) && (
        <Callout tone="warning">
          This link points at your own machine. A colleague can paste it into any plansift; or give your team's address
          below, or send the HTML file.
        </Callout>
      )}
      <label className="row">
        Team address
        <input
          className="field fill"
          type="url"
          placeholder="https://plansift.example.com/"
          aria-invalid={isInvalid}
          value={typed}
          onChange={({ target }) => teamAddress.set(target.value)}
        />
      </label>
      {isInvalid && (
        <p className="muted">That isn't used until it is a whole address, starting with https:// or http://.</p>
      )}
    </>
  );
}
