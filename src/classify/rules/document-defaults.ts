import { inDocument } from '../parsed.ts';
import { placesByValue } from '../places.ts';
import type { Rule } from '../rule.ts';
import { loneValue } from '../scope.ts';

const STATE = 'aws_sfn_state_machine.definition.States.*(.(Branches|Iterator|ItemProcessor).States.*){0,9}';

/** What the document's grammar assumes where the member is left out. */
const BY_PLACE = {
  'aws_(iam|s3|kms|ecr|sns)_*.*policy.Version': '2008-10-17',
  'aws_cloudformation_stack*.template_body.AWSTemplateFormatVersion': '2010-09-09',
  'aws_cloudwatch_dashboard.dashboard_body.widgets.(width|height)': 6,
  'aws_cloudwatch_dashboard.dashboard_body.widgets.properties.period': 300,
  'aws_cloudwatch_dashboard.dashboard_body.widgets.properties.stacked': false,
  'aws_cloudwatch_dashboard.dashboard_body.widgets.properties.view': 'timeSeries',
  'aws_api_?gateway*_api.body.paths.*(.*)?.(parameters.required|requestBody.required|deprecated)': false,
  'aws_sfn_state_machine.definition.QueryLanguage': 'JSONPath',
  'aws_sfn_state_machine.definition.Version': '1.0',
  [`${STATE}.((Input|Output|Items|Result)Path|Catch.ResultPath)`]: '$',
  [`${STATE}.MaxConcurrency`]: 0,
};

const DEFAULTS = placesByValue(BY_PLACE);

export const documentDefaults: Rule = {
  id: 'document-defaults',
  title: "A document's own default",
  class: 'cosmetic',
  why: 'The grammar of the document gives the member this very value where it is left out.',
  where:
    'Format versions, the size and view of dashboard widgets, optional OpenAPI parameters, and the `$` paths of a state machine. A null path is not an absent one.',
  remedy: 'Write the document as the state has it.',
  types: /^aws_/,
  at: (place) => inDocument(place),
  covers: (node) =>
    node.before !== null && node.after !== null && !!DEFAULTS.get(loneValue(node))?.test(node.place.dotted),
};
