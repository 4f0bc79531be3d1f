import { openSample } from '../state/open-input.ts';

const SAMPLES = [
  { title: 'A mixed plan', about: 'Real changes among noise, with alerts and causes', files: ['mixed-plan.json'] },
  {
    title: 'A needless replacement',
    about: 'Plan text in which a server default forces a destroy',
    files: ['needless-replacement.txt'],
  },
  { title: 'Nothing but noise', about: 'A page of updates, none of which does anything', files: ['only-noise.txt'] },
  { title: 'Two states', about: 'What changed between two state files', files: ['before.tfstate', 'after.tfstate'] },
];

export function Samples() {
  return (
    <section className="stack">
      <h2 className="section-title">No plan at hand? Try a sample</h2>
      <div className="samples">
        {SAMPLES.map(({ title, about, files }) => (
          <button key={title} onClick={() => void openSample(files)}>
            <strong>{title}</strong>
            <span className="muted">{about}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
