import { expect, it } from 'vitest';
import { declarations } from './go-index.ts';
import { GoReader } from './go-values.ts';
import { resourceFacts } from './sdk-schema.ts';

const SOURCE = `package disks

const (
	argName = "name"
	defaultSize = 10
)

func base() map[string]*schema.Schema {
	return map[string]*schema.Schema{
		argName:   {Type: schema.TypeString, Required: true, ForceNew: true},
		"size":    {Type: schema.TypeInt, Optional: true, Default: defaultSize},
		"profile": {Type: schema.TypeString, Optional: true},
		"pool":    {Type: schema.TypeString, Optional: true, DiffSuppressFunc: flex.ApplyOnce},
		"legacy":  {Type: schema.TypeString, Optional: true},
	}
}

func checkProfile(diff *schema.ResourceDiff) error {
	return diff.ForceNew("profile")
}

func Disk() *schema.Resource {
	fields := base()
	delete(fields, "legacy")
	fields["keys"] = &schema.Schema{Type: schema.TypeSet, Optional: true, Elem: &schema.Resource{
		Schema: map[string]*schema.Schema{
			"secret": {Type: schema.TypeString, Required: true, ForceNew: true, Sensitive: true},
			"label":  {Type: schema.TypeString, Optional: true},
		},
	}}
	return &schema.Resource{Schema: fields, CustomizeDiff: customdiff.All(checkProfile)}
}
`;

const reader = new GoReader(new Map(declarations('disks', SOURCE)));
const { attributes } = resourceFacts(reader, reader.declared('disks.Disk'));

it('follows constants, helper functions and edits to the map', () => {
  expect([...attributes.keys()]).toEqual(['id', 'name', 'size', 'profile', 'pool', 'keys']);
  expect(attributes.get('size')).toMatchObject({ shape: 'number', default: 10 });
  expect(attributes.get('keys')).toMatchObject({ shape: 'set', block: true });
  expect(attributes.get('keys').attributes.get('secret').sensitive).toBe(true);
});

it.each([
  ['name', 'yes'],
  ['size', 'no'],
  ['profile', 'conditional'],
  ['pool', 'unknown'],
  ['keys', 'yes'],
])('says of %s that replacement is %s', (name, replace) => {
  expect(attributes.get(name).replace).toBe(replace);
});

it("doubts an update in a set's element whose sibling forces replacement", () => {
  expect(attributes.get('keys').attributes.get('label').replace).toBe('conditional');
});
