import { Analyzer, loadAnalyzerData } from '../language/analyzer.js';
import { parseUserDictionary } from '../language/dictionary/parse-user-dictionary.js';
import { analyzeText } from '../mining/analyze-text.js';

/** Finds the facts and content words of one normalised sentence, as the knowledge base's corpus was read. */
export type Analyze = (sentence: string) => ReturnType<typeof analyzeText>;

export async function loadAnalyze(userDictionary: string[]): Promise<Analyze> {
  const lines = userDictionary.length > 0 ? parseUserDictionary(userDictionary.join('\n'), 'userDictionary') : [];
  const analyzer = new Analyzer(await loadAnalyzerData(lines));
  return (sentence) => analyzeText(analyzer, sentence);
}
