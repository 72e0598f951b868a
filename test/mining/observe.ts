import { Analyzer, loadAnalyzerData } from '../../src/language/analyzer.js';
import { Extractor } from '../../src/mining/extractor.js';

export const analyzer = new Analyzer(await loadAnalyzerData());
const extractor = new Extractor(analyzer);

/** The observations of a text or a passage, each as its fields. */
export function observe(passage) {
  const framing = { sentence() {}, weighted() {} };
  extractor.extract(typeof passage === 'string' ? { kind: 'text', text: passage } : passage, framing);
  const lines = Buffer.from(extractor.lines.flush()).toString().split('\n').slice(0, -1);
  return lines.map((line) => line.split('\t'));
}

/** Those of one kind, as `犬/が/吠える`. */
export function ofKind(kind, passage) {
  return observe(passage).flatMap(([first, ...fields]) => (first === kind ? [fields.join('/')] : []));
}

export function factsOf(passage) {
  return [...ofKind('fact', passage), ...ofKind('negated', passage).map((fact) => `!${fact}`)];
}
