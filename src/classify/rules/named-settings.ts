import { member, unmarked, type Value } from '../../model/value.ts';
import { anyOf, isAt } from '../places.ts';
import type { Rule } from '../rule.ts';

const SETTINGS = anyOf(
  'aws_codebuild_project.environment.environment_variable',
  'aws_ecs_express_gateway_service.primary_container.(environment|secret)',
  'azurerm_container_app*.template.*container.env',
  'google_cloud_run*.**.containers.env',
  'google_sql_database_instance.settings.database_flags',
  'kubernetes_*.**.(init_)?container.env',
  'helm_release.set',
);

function textOf(setting: Value, name: string): string | undefined {
  const text = unmarked(member(unmarked(setting), name));
  return typeof text === 'string' ? text : undefined;
}

/** A later setting overrides one of its name, or of a name that it extends (`image`, `image.tag`), and may expand one. */
function areIndependent(settings: Value | undefined): boolean {
  if (!Array.isArray(settings) || settings.some((setting) => textOf(setting, 'value')?.includes('$'))) return false;
  const names = settings.flatMap((setting) => textOf(setting, 'name') ?? []);
  const distinct = new Set(names);
  const extendsAnother = (name: string) =>
    [...name.matchAll(/[.[]/g)].some(({ index }) => distinct.has(name.slice(0, index)));
  return distinct.size === settings.length && !names.some(extendsAnother);
}

export const namedSettings: Rule = {
  id: 'named-settings',
  title: 'Same settings, another order',
  class: 'cosmetic',
  why: 'The settings are looked up by name, and none of them overrides or refers to another.',
  where: 'Helm `set` entries, the variables of CodeBuild projects and of containers, and Cloud SQL flags.',
  remedy: 'Write the settings in the order that the state has them.',
  types: /^(aws_codebuild|aws_ecs|azurerm_container|google_cloud|google_sql|helm|kubernetes)_/,
  at: (place) => isAt(place, SETTINGS),
  unordered: ({ before, after }) => areIndependent(before) && areIndependent(after),
};
