import { describe, expect, it } from 'vitest';
import { NotShown, REST, Sensitive, UNKNOWN } from '../../model/value.ts';
import { readPlanText } from './plan-text.ts';

const read = (text) => readPlanText(text).resources[0];

describe('Terraform 0.11', () => {
  it('nests the keys of an update, and leaves room for those that it omits', () => {
    const { before, after } = read(`~ aws_instance.web
      tags.%:         "3" => "3"
      tags.a.b/c:d:   "" => "new"
      tags.old:       "x" => ""
      names.2:        "c" => "d"
      password:       <sensitive> => <sensitive> (attribute changed)
      subnet_id:      "s-1" => "\${aws_subnet.a.id}"`);
    expect(before).toMatchObject({ tags: { old: 'x' }, names: [new NotShown(2), 'c', new NotShown()] });
    expect(after).toMatchObject({ tags: { 'a.b/c:d': 'new' }, subnet_id: UNKNOWN, password: expect.any(Sensitive) });
    expect(Object.keys(after.tags)).toEqual(['a.b/c:d']);
    expect(after.password.value).not.toBe(before.password.value);
    expect([before[REST], before.tags[REST]]).toEqual([new NotShown(), new NotShown(2)]);
    expect(after.tags[REST]).toBe(before.tags[REST]);
  });

  it('puts the elements of a set on the sides where they exist', () => {
    const change = read(`-/+ module.net.aws_security_group.web[1] (new resource required)
      id:                         "sg-1" => <computed> (forces new resource)
      ingress.#:                  "2" => "2"
      ingress.1111111.cidrs.#:    "1" => "0"
      ingress.1111111.cidrs.0:    "10.0.0.0/8" => ""
      ingress.1111111.port:       "80" => "0" (forces new resource)
      ingress.2222222.port:       "22" => "22"
      ingress.~3333333.cidrs.#:   "" => <computed>
      ingress.~3333333.port:      "" => "443"`);
    expect(change).toMatchObject({
      address: 'module.net.aws_security_group.web[1]',
      module: 'module.net',
      action: 'replace',
    });
    expect(change.before.ingress).toEqual([{ cidrs: ['10.0.0.0/8'], port: '80' }, { port: '22' }]);
    expect(change.after.ingress).toEqual([{ port: '22' }, { cidrs: UNKNOWN, port: '443' }]);
    expect(change.replacePaths).toEqual([['ingress', 0, 'port']]);
  });

  it('keeps a change that shows only in a count', () => {
    expect(read('~ a_b.c\n    list.#: "1" => "2"').after.list).toEqual([new NotShown(2)]);
    expect(read('~ a_b.c\n    tags.%: "1" => "2"').partial).toBe(true);
  });

  it('reads lines with no heading as a fragment', () => {
    expect(read('size: "0" => "375" (forces new resource)')).toMatchObject({ address: '', action: 'replace' });
  });

  it('reports a damaged line', () => {
    const { resources, notices } = readPlanText('~ a_b.c\n    a: "1" => xxx\n    b: "1" => "2"');
    expect(resources).toMatchObject([{ partial: true, after: { b: '2' } }]);
    expect(notices.flatMap(({ lines }) => lines)).toContain('a: "1" => xxx');
  });

  it.each(['Affected resources:\n- aws_instance.web\n', 'a_b.c: Modifying... (ID: 1)\n  size: "1" => "2"'])(
    'finds no plan in %j',
    (text) => expect(readPlanText(text)).toBeUndefined(),
  );
});
