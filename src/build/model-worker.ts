// The two longest stages, which run side by side on worker threads.
export { associate } from './associate.js';
export { relateWords } from './relate-words.js';
