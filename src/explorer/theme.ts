import { computed, signal } from '@preact/signals';

const system = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(system.matches);
system.addEventListener('change', () => (systemIsDark.value = system.matches));

const chosen = signal(localStorage.getItem('joshiki.theme'));

/** The system's, until the reader chooses. */
export const theme = computed(() => ((chosen.value ? chosen.value === 'dark' : systemIsDark.value) ? 'dark' : 'light'));
theme.subscribe((value) => (document.documentElement.style.colorScheme = value));

export function switchTheme() {
  chosen.value = theme.value === 'dark' ? 'light' : 'dark';
  localStorage.setItem('joshiki.theme', chosen.value);
}
