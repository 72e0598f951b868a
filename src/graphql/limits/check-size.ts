import { type DocumentNode, type FragmentDefinitionNode, Kind, type SelectionSetNode } from 'graphql';
import { refusal } from '../errors.js';
import { figure, LIMITS } from './limits.js';

/** A place in the response: how many fields ask for it, and the places under it. */
interface Place {
  depth: number;
  fields: number;
  under: Map<string, Place>;
}

const newPlace = (depth: number): Place => ({ depth, fields: 0, under: new Map() });

/**
 * Refuses a document that would be slow to validate or compile. Fragments can double a query's size at every step, and
 * validation compares each pair of fields that share a place, so this runs first, on documents that may be invalid.
 */
export function checkSize({ definitions }: DocumentNode): void {
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const byName = new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
  const unvisited = new Set(fragments);
  let selections = 0;

  function check(amount: number, limit: number, what: string) {
    if (amount > limit) throw refusal('QUERY_TOO_COMPLEX', `The query has more than ${figure(limit)} ${what}.`);
  }

  function visitFragment(fragment: FragmentDefinitionNode | undefined, place: Place, within: FragmentDefinitionNode[]) {
    // An unknown fragment or a cycle is for validation to report.
    if (!fragment || within.includes(fragment)) return;
    unvisited.delete(fragment);
    visit(fragment.selectionSet, place, [...within, fragment]);
  }

  function visit(set: SelectionSetNode, place: Place, within: FragmentDefinitionNode[]) {
    for (const node of set.selections) {
      check(++selections, LIMITS.selections, 'selections, with its fragments spread');
      if (node.kind === Kind.FRAGMENT_SPREAD) visitFragment(byName.get(node.name.value), place, within);
      else if (node.kind === Kind.INLINE_FRAGMENT) visit(node.selectionSet, place, within);
      else {
        const name = (node.alias ?? node.name).value;
        check(node.alias?.value.length ?? 0, LIMITS.aliasLength, 'characters in an alias');
        // A compiled query writes its reply as an object literal, in which this name is no key.
        if (name === '__proto__') throw refusal('GRAPHQL_VALIDATION_FAILED', 'The name "__proto__" is reserved.');
        const next = place.under.get(name) ?? newPlace(place.depth + 1);
        place.under.set(name, next);
        check(next.depth, LIMITS.depth, 'levels');
        check(++next.fields, LIMITS.repeats, `fields named "${name}" in one place`);
        if (node.selectionSet) visit(node.selectionSet, next, within);
      }
    }
  }

  for (const node of definitions)
    if (node.kind === Kind.OPERATION_DEFINITION) visit(node.selectionSet, newPlace(0), []);
  for (const fragment of unvisited) visitFragment(fragment, newPlace(0), []);
}
