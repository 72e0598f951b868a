import { signal } from '@preact/signals';

const preferred = localStorage.getItem('joshiki.language') ?? navigator.language;

export const language = signal(preferred.startsWith('ja') ? 'ja' : 'en');
language.subscribe((value) => (document.documentElement.lang = value));

export function switchLanguage() {
  language.value = language.value === 'ja' ? 'en' : 'ja';
  localStorage.setItem('joshiki.language', language.value);
}

/** A label in the reader's language. Both stand where they are used, so neither can be missing. */
export const t = (japanese: string, english: string) => (language.value === 'ja' ? japanese : english);

export const formatCount = (count: number) => count.toLocaleString(language.value, { maximumFractionDigits: 0 });

export const formatScore = (score: number) => score.toFixed(2);
