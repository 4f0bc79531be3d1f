import { planFile } from './plan-file.ts';
import { planJson } from './plan-json.ts';
import { planText } from './plan-text.ts';
import { applied, type Resource } from './resource.ts';
import { stateFile } from './state.ts';

export const PLAN_JSON = 'plan JSON';

/** Each input format, as the contents of its files by name. */
export const FORMATS: Record<string, (resources: Resource[]) => Record<string, string | Uint8Array>> = {
  [PLAN_JSON]: (resources) => ({ 'plan.json': JSON.stringify(planJson(resources)) }),
  'plan text': (resources) => ({ 'plan.txt': planText(resources) }),
  'plan file': (resources) => ({ 'plan.tfplan': planFile(resources) }),
  'state pair': (resources) => ({
    'before.tfstate': stateFile(resources, 1, ({ before }) => before),
    'after.tfstate': stateFile(resources, 2, applied),
  }),
};
