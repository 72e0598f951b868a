import type { Store } from '../store/store.js';
import { analyzerOf } from './analyzer-of.js';
import { kanjiIndexOf } from './kanji-relatives.js';
import { withKnowledge } from './knowledge.js';
import { search } from './search.js';

/** Loads what is otherwise loaded on first use, so that no request holds up the others for it. */
export async function warmUp(store: Store): Promise<void> {
  const indexes = withKnowledge(store, async (knowledge) => {
    knowledge.lexicon.index();
    kanjiIndexOf(knowledge.lexicon);
    await Promise.all([analyzerOf(knowledge.lexicon), search(knowledge, '犬', 1)]);
  });
  // Tables are read on other threads meanwhile.
  await Promise.all([store.ready(), indexes]);
}
