const NAMES = {
  text: 'text texts body content contents sentence sentences paragraph paragraphs context utterance message full_text 本文 テキスト 文 文章 内容 発話',
  noun: 'noun nouns argument arg 名詞 格要素 項 体言',
  particle: 'case particle case_particle 格 助詞 格助詞',
  predicate: 'predicate pred verb 述語 用言 動詞',
  count: 'count counts frequency freq n cnt weight occurrences 頻度 回数 件数 度数 出現回数 出現頻度 出現数',
  negated: 'negated negation negative 否定',
  kind: 'kind',
};

export type Role = keyof typeof NAMES;

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) => names.split(' ').map((name) => [foldName(name), role as Role])),
);

/** A field's name without what does not matter in it: case, width, spaces and underscores. */
export function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** What a field of this name conventionally holds. A gloss in brackets is ignored. */
export function roleOf(name: string): Role | undefined {
  return name.length > 50 ? undefined : ROLES.get(foldName(name).replace(/\(.*/, ''));
}

/** Whether these are the fields of a table of facts. */
export function namesFacts(names: string[]): boolean {
  const roles = names.map(roleOf);
  return roles.includes('noun') && roles.includes('particle') && roles.includes('predicate');
}
