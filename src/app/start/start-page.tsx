import { Lock } from 'lucide-react';
import { DropTarget } from '../shell/drop-target.tsx';
import { FailureCallout } from '../shell/failure-callout.tsx';
import { TopBar } from '../shell/top-bar.tsx';
import { openFiles } from '../state/open-input.ts';
import { Snippet } from '../ui/snippet.tsx';
import { PasteArea } from './paste-area.tsx';
import { Samples } from './samples.tsx';
import { StateSlots } from './state-slots.tsx';
import './start-page.css';

export function StartPage() {
  return (
    <>
      <title>plansift: what will this plan really change?</title>
      <TopBar />
      <main className="page start-page stack">
        <div className="start-intro">
          <h1>What will this plan really change?</h1>
          <p className="muted">
            plansift sorts each diff in a Terraform or OpenTofu plan into replacement, real, server default or cosmetic,
            shows its evidence, and links the provider issue behind the strange ones.
          </p>
        </div>
        <div className="stack">
          <FailureCallout />
          <PasteArea />
          <p className="start-privacy muted">
            <Lock />
            Nothing leaves your browser. Secrets are masked before anything is shown or shared.
          </p>
        </div>

        <div className="start-columns">
          <StateSlots />
          <section className="stack">
            <h2 className="section-title">For the best verdicts, bring plan JSON</h2>
            <Snippet code={'terraform plan -out=tfplan\nterraform show -json tfplan > plan.json'} />
            <p className="muted">
              Drop <code>.terraform.lock.hcl</code> with it to learn which fixes you lack.
            </p>
          </section>
        </div>
        <Samples />
      </main>
      <DropTarget hint="Drop a plan, or two states" onFiles={(files) => void openFiles(files)} />
    </>
  );
}
