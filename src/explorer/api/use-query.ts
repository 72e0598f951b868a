import { LRUCache } from 'lru-cache';
import { useEffect, useState } from 'preact/hooks';
import { type ApiError, type Operation, request } from './request.js';

export interface QueryState<Data> {
  /** While loading, the data of the previous variables. */
  data?: Data;
  error?: ApiError;
  loading: boolean;
  retry(): void;
}

/** Lets Back draw a view at once, so that the browser can restore its scroll position. */
const replies = new LRUCache<string, object>({ max: 100, ttl: 5 * 60_000 });

/** Runs a query whenever its variables change. Null variables ask nothing. */
export function useQuery<Data extends object, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables> | null,
): QueryState<Data> {
  const key = `${operation}${JSON.stringify(variables)}`;
  const cached = replies.get(key) as Data | undefined;
  const [last, setLast] = useState<{ key?: string; data?: Data; error?: ApiError }>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    if (!variables || cached) setLast({ key, data: cached });
    else {
      request(operation, variables).then(
        (data) => {
          replies.set(key, data);
          if (wanted) setLast({ key, data });
        },
        (error: ApiError) => wanted && setLast({ key, error }),
      );
    }
    return () => void (wanted = false);
  }, [key, attempt]);

  const retry = () => {
    setLast({});
    setAttempt(attempt + 1);
  };
  if (!variables || cached) return { data: cached, loading: false, retry };
  return last.key === key ? { ...last, loading: false, retry } : { data: last.data, loading: true, retry };
}
