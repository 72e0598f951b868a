import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Operation } from '../api/request.js';
import { useQuery } from '../api/use-query.js';
import { Failure } from './failure.js';
import { Loading } from './loading.js';

const GRAPHIQL = 'graphiql.html';

/** Opens the query of the view on the screen. */
export const graphiqlLink = signal(GRAPHIQL);

interface Props<Data, Variables> {
  operation: Operation<Data, Variables>;
  variables: NoInfer<Variables>;
  children(data: Data): ComponentChildren;
}

/** A view's main query, with its loading and error states. */
export function QueryView<Data extends object, Variables>({ operation, variables, children }: Props<Data, Variables>) {
  const { data, error, loading, retry } = useQuery(operation, variables);
  const opened = new URLSearchParams({ query: operation.toString(), variables: JSON.stringify(variables, null, 2) });
  useLayoutEffect(() => {
    graphiqlLink.value = `${GRAPHIQL}#${opened}`;
    return () => void (graphiqlLink.value = GRAPHIQL);
  }, [opened.toString()]);

  if (error) return <Failure error={error} retry={retry} />;
  if (!data) return <Loading />;
  return (
    <div class="view" aria-busy={loading}>
      {children(data)}
    </div>
  );
}
