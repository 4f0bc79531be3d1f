import { FilePlus2, Keyboard } from 'lucide-react';
import { useState } from 'react';
import { sourceLine } from '../../render/wording.ts';
import { ShareButtons } from '../share/share-buttons.tsx';
import { TopBar } from '../shell/top-bar.tsx';
import { addFiles } from '../state/reopen.ts';
import { useSession } from '../state/session-context.ts';
import type { Listing } from '../table/use-listing.ts';
import { FileButton } from '../ui/file-button.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { useShortcuts } from '../ui/use-shortcuts.ts';
import { HelpDialog } from './help-dialog.tsx';

export function ReportBar({ listing }: { listing: Listing }) {
  const session = useSession();
  const { source, providerVersions } = session.summary;
  const [helping, setHelping] = useState(false);
  useShortcuts({ '?': () => setHelping(true) });

  const versions = Object.entries(providerVersions).map(([provider, version]) => `${provider} ${version}`);
  const description = [sourceLine({ ...source, states: undefined }), ...versions].join(' · ');

  return (
    <TopBar
      actions={
        <>
          <IconButton
            icon={Keyboard}
            label="Keyboard shortcuts"
            className="wide-only"
            onClick={() => setHelping(true)}
          />
          <ShareButtons listing={listing} />
          {helping && <HelpDialog onClose={() => setHelping(false)} />}
        </>
      }
    >
      <span className="muted truncated wide-only" title={description}>
        {description}
      </span>
      <FileButton
        label="Compare with a second plan, or add a lock file or team rules"
        className="button quiet wide-only"
        multiple
        onFiles={(files) => void addFiles(session, files)}
      >
        <FilePlus2 />
        Compare or add
      </FileButton>
    </TopBar>
  );
}
