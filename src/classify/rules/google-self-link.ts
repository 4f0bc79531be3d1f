import type { Rule } from '../rule.ts';
import { priorText } from '../scope.ts';
import { isShortFor, shortName } from '../spellings.ts';

const HOST = /^(https:)?\/\/[\w.-]+\.googleapis\.com\/([\w-]+\/)?((v\d\w*|beta|alpha)\/)?(?=projects\/)/;
const LINK = /^projects\/([^/]+)\/(global|(?:regions|zones|locations)\/[^/]+|(?=[a-zA-Z]+\/[^/]+$))/;
const FREE_TEXT = /description|^(value|name|title|display_name|args|command|path|filter)$/;

export const googleSelfLink: Rule = {
  id: 'google-self-link',
  title: 'One object, by link and by name',
  class: 'cosmetic',
  why: "Google takes a self link, a path or a short name, and looks a short name up in the resource's own project and location.",
  where: 'References in Google resources. Not a link that is seen to be in another project or location.',
  remedy: 'Write the form that the state has, such as the `self_link` or `id` of the other resource.',
  assumption: "The link is in the resource's own project.",
  types: /^google_/,
  at: (place) => place.isSchemaValue && !FREE_TEXT.test(place.name),
  spelling: shortName,
  confirms(before, after, subject) {
    const [short = '', long = ''] = [before, after]
      .map((text) => text.replace(HOST, ''))
      .sort((a, b) => a.length - b.length);
    const [, project, location = ''] = LINK.exec(long) ?? [];
    if (project === undefined || short === long) return project !== undefined;
    if (!isShortFor(short, long)) return false;

    const ownPath = priorText(subject, 'id').replace(HOST, '');
    const ownProject = priorText(subject, 'project') || LINK.exec(ownPath)?.[1] || project;
    const ownPlace =
      priorText(subject, 'zone') || priorText(subject, 'region') || shortName(LINK.exec(ownPath)?.[2] ?? '');
    const place = location.split('/')[1];
    const isHere =
      !place || !ownPlace || ownPlace === 'global' || ownPlace.startsWith(place) || place.startsWith(ownPlace);
    return short.startsWith(`${project}/`) || (ownProject === project && isHere);
  },
};
