// GraphiQL 4 edits with CodeMirror. Later versions use Monaco, which needs inline styles that the server's policy forbids.
import { GraphiQL, type GraphiQLProps } from 'graphiql';
import { parse, print } from 'graphql';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { authorization, ENDPOINT } from '../api/request.js';
import { theme } from '../theme.js';

const FIRST_QUERY = '{ noun(text: "犬") { commonSense { text score } similar { noun { lemma } score } } }';

const opened = new URLSearchParams(location.hash.slice(1));

const fetcher: GraphiQLProps['fetcher'] = async (body, options) => {
  const headers = { 'content-type': 'application/json', ...authorization(), ...options?.headers };
  return (await fetch(ENDPOINT, { method: 'POST', headers, body: JSON.stringify(body) })).json();
};

createRoot(document.body.appendChild(document.createElement('div'))).render(
  createElement(
    GraphiQL,
    {
      fetcher,
      defaultQuery: print(parse(FIRST_QUERY)),
      query: opened.get('query')?.trim(),
      variables: opened.get('variables') ?? undefined,
      defaultEditorToolsVisibility: true,
      forcedTheme: theme.value,
    },
    createElement(GraphiQL.Logo, null, createElement('a', { href: './', className: 'graphiql-logo-link' }, 'joshiki')),
  ),
);
