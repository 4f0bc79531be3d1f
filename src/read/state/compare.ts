import type { ChangeSet, Notice, OutputChange, ResourceChange, Surrounding } from '../../model/change-set.ts';
import { equal } from '../../model/equal.ts';
import { unmarked, type Value } from '../../model/value.ts';
import { typedLike } from '../untyped.ts';
import { expandFlat } from './flat-attributes.ts';
import { pairObjects, type Pair } from './pair.ts';
import type { State, StateObject } from './state.ts';

interface NamedState {
  name: string;
  state: State;
}

export function compareStates(first: NamedState, second: NamedState, ordered: boolean): ChangeSet {
  const gap = (second.state.serial ?? NaN) - (first.state.serial ?? NaN);
  const bySerial = !ordered && Math.abs(gap) > 0;
  const [before, after] = bySerial && gap < 0 ? [second, first] : [first, second];
  const label = ({ name, state: { serial } }: NamedState) => ({ name, ...(serial !== undefined && { serial }) });
  const { outputs, unchanged } = compareOutputs(before.state, after.state);
  const moduleOutputs = [before, after].flatMap(({ state }) => state.moduleOutputs ?? []);
  return {
    source: {
      kind: 'states',
      format: 'state files',
      tool: after.state.tool,
      states: { before: label(before), after: label(after), orderedBy: bySerial ? 'serial' : 'user' },
    },
    resources: pairObjects(before.state, after.state).map(changeOf),
    drift: [],
    outputs,
    notices: doubts(before.state, after.state, ordered || bySerial),
    providerVersions: new Map(),
    surroundings: [...unchanged, ...moduleOutputs.map((value) => ({ value }))],
  };
}

function changeOf({ object, old, current, movedFrom }: Pair): ResourceChange {
  const { address, module, mode, type, provider, deposed } = object;
  const before = old && comparable(old, current);
  const after = current && comparable(current, old);
  const tainted = old && current?.tainted && !old.tainted;
  const action = !old ? 'create' : !current ? 'delete' : equal(before, after) && !tainted ? 'no-op' : 'update';
  const change: ResourceChange = {
    address,
    module,
    mode,
    type,
    provider,
    action,
    before: action === 'no-op' ? after : before,
    after,
  };
  if (tainted) change.tainted = true;
  if (deposed) change.deposed = deposed;
  if (movedFrom) change.movedFrom = movedFrom;
  return change;
}

function comparable({ flat, value }: StateObject, other: StateObject | undefined): Value {
  return flat && other && !other.flat ? expandFlat(flat, other.value) : value;
}

function compareOutputs(old: State, current: State): { outputs: OutputChange[]; unchanged: Surrounding[] } {
  const outputs: OutputChange[] = [];
  const unchanged: Surrounding[] = [];
  for (const name of new Set([...old.outputs.keys(), ...current.outputs.keys()])) {
    const before = outputOf(old, name, current);
    const after = outputOf(current, name, old);
    if (equal(before, after)) unchanged.push({ value: { [name]: after ?? null } });
    else
      outputs.push({
        name,
        action: before === undefined ? 'create' : after === undefined ? 'delete' : 'update',
        before,
        after,
      });
  }
  return { outputs, unchanged };
}

function outputOf(state: State, name: string, other: State): Value | undefined {
  const value = state.outputs.get(name);
  return state.untyped && value !== undefined ? typedLike(value, unmarked(other.outputs.get(name))) : value;
}

function doubts(before: State, after: State, orderIsKnown: boolean): Notice[] {
  const warn = (message: string): Notice[] => [{ level: 'warning', message }];
  if (before.lineage && after.lineage && before.lineage !== after.lineage) {
    return warn(
      'The two states have different lineages, so one is not a later version of the other. They may be unrelated.',
    );
  }
  if ((before.serial ?? NaN) > (after.serial ?? NaN)) {
    return warn('The state given as before has the higher serial, so the two may be the wrong way round.');
  }
  return orderIsKnown
    ? []
    : warn(
        "No serial tells which state is the earlier, so they are taken in the order given. Swap them if that's wrong.",
      );
}
