import { describe, expect, test } from 'vitest';
import { read } from '../../testing/inputs.ts';

const refs = (...references) => ({ references });
const constant = (constant_value) => ({ constant_value });
const traced = (...references) => ({ references, untraced: false });

async function configOf(address, root_module, after = {}) {
  const resource_changes = [{ address, change: { actions: ['update'], after } }];
  return (await read({ resource_changes, configuration: { root_module } })).resources[0].config;
}

const inRoot = (block, after) => configOf('aws_x.a[0]', { resources: [{ address: 'aws_x.a', ...block }] }, after);

describe('argument', () => {
  const expressions = {
    name: constant('n'),
    tags: constant({ team: 't' }),
    vpc_id: refs('aws_vpc.v[0].id', 'aws_vpc.v[0]', 'aws_vpc.v'),
    ingress: constant([{ port: 80, note: null }]),
    disk: [{ size: constant(1) }, { key: refs('data.aws_key.k.arn', 'data.aws_key.k') }],
    timeouts: { create: constant('1m') },
    subnet: refs('local.subnet'),
  };

  test.each([
    [['name'], traced()],
    [['vpc_id'], traced({ address: 'aws_vpc.v[0]', attribute: 'id' })],
    [['vpc_id', 'deeper'], traced({ address: 'aws_vpc.v[0]', attribute: 'id' })],
    [['disk'], traced({ address: 'data.aws_key.k', attribute: 'arn' })],
    [['disk', 'size'], traced()],
    [['ingress', 'port'], traced()],
    [['subnet'], { references: [], untraced: true }],
    [['absent'], 'unwritten'],
    [['disk', 'iops'], 'unwritten'],
    [['timeouts', 'delete'], 'unwritten'],
    [['ingress', 'note'], 'unwritten'],
    [['absent', 'inner'], 'undetermined'],
    [['disk', 'absent', 'inner'], 'undetermined'],
  ])('%j', async (names, answer) => {
    expect((await inRoot({ expressions }, { disk: [{}, {}] })).argument(names)).toEqual(answer);
  });

  test('is undetermined where the plan has more blocks than the configuration lists', async () => {
    expect((await inRoot({ expressions }, { disk: [{}, {}, {}] })).argument(['disk', 'iops'])).toBe('undetermined');
  });

  test('is undetermined for a resource that is not in the configuration', async () => {
    const config = await configOf('aws_x.gone', {});
    expect([config.argument(['name']), config.dependencies().untraced]).toEqual(['undetermined', true]);
  });

  test('follows each.value, but not each.key', async () => {
    const config = await inRoot({
      for_each_expression: refs('aws_subnet.s'),
      expressions: { id: refs('each.value.id', 'each.value'), name: refs('each.key', 'path.module', 'var.prefix') },
    });
    expect(config.argument(['id'])).toEqual(traced({ address: 'aws_subnet.s' }));
    expect(config.argument(['name'])).toEqual(traced());
  });

  test('keeps a reference to a whole resource beside one to its attribute', async () => {
    const config = await inRoot({ expressions: { both: refs('aws_y.b.id', 'aws_y.b', 'aws_y.b') } });
    expect(config.argument(['both'])).toEqual(traced({ address: 'aws_y.b', attribute: 'id' }, { address: 'aws_y.b' }));
  });
});

describe('across modules', () => {
  const network = {
    outputs: { id: { expression: refs('aws_vpc.v.id', 'aws_vpc.v') }, name: { expression: refs('aws_tag.t') } },
  };
  const app = {
    resources: [
      {
        address: 'aws_x.a',
        depends_on: ['aws_y.b'],
        expressions: { vpc: refs('var.vpc'), all: refs('var.all'), size: refs('var.size') },
      },
    ],
  };
  const root = {
    outputs: { vpc: { expression: refs('module.net["eu"].id', 'module.net["eu"]') } },
    module_calls: {
      net: { module: network },
      app: {
        module: app,
        depends_on: ['module.iam'],
        count_expression: refs('aws_z.c'),
        expressions: { vpc: refs('module.net.id', 'module.net'), all: refs('module.net') },
      },
    },
  };
  const vpc = { address: 'module.net.aws_vpc.v', attribute: 'id' };

  test('an argument is followed through inputs and outputs', async () => {
    const config = await configOf('module.app[1].aws_x.a', root);
    expect(config.argument(['vpc'])).toEqual(traced(vpc));
    expect(config.argument(['all'])).toEqual(traced(vpc, { address: 'module.net.aws_tag.t' }));
    expect(config.argument(['size'])).toEqual(traced());
  });

  test('dependencies include those of the module call', async () => {
    const { references } = (await configOf('module.app[1].aws_x.a', root)).dependencies();
    expect(references.map(({ address }) => address)).toEqual([
      vpc.address,
      'module.net.aws_tag.t',
      'module.app[1].aws_y.b',
      'aws_z.c',
      'module.iam',
    ]);
  });

  test('an output is followed too', async () => {
    const { outputs } = await read({
      output_changes: { vpc: { actions: ['update'] } },
      configuration: { root_module: root },
    });
    expect(outputs[0].config.dependencies()).toEqual(traced({ ...vpc, address: 'module.net["eu"].aws_vpc.v' }));
  });

  test('a circle ends untraced', async () => {
    const module = { ...app, outputs: { echo: { expression: refs('var.vpc') } } };
    const config = await configOf('module.m.aws_x.a', {
      module_calls: { m: { module, expressions: { vpc: refs('module.m') } } },
    });
    expect(config.argument(['vpc']).untraced).toBe(true);
  });
});

test("a data source's dynamic block leaves its dependencies untraced", async () => {
  const root = { resources: [{ address: 'data.aws_doc.d', expressions: { statement: [{ sid: constant('a') }] } }] };
  const untraced = async (statement) => (await configOf('data.aws_doc.d', root, { statement })).dependencies().untraced;
  expect(await untraced([{ sid: 'a', condition: [] }])).toBe(false);
  expect(await untraced([{ sid: 'a' }, { sid: 'b' }])).toBe(true);
  expect(await untraced([{ sid: 'a', condition: [{ test: 't' }] }])).toBe(true);
});
