import { useEffect, useRef, useState } from 'preact/hooks';
import { ApiError } from '../api/request.js';
import type { NeighboursFragment } from '../generated/operations.js';
import type { NounGraph } from '../graph/noun-graph.js';
import { t } from '../language.js';
import { Failure } from './failure.js';
import { Loading } from './loading.js';

/** Fetches the graph's code once its place is on the screen. */
export function LazyGraph({ noun }: { noun: NeighboursFragment }) {
  const place = useRef<HTMLDivElement>(null);
  const [loaded, setLoaded] = useState<{ NounGraph: typeof NounGraph } | ApiError>();
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      import('../graph/noun-graph.js').then(setLoaded, (error: Error) =>
        setLoaded(new ApiError('UNREACHABLE', error.message)),
      );
    });
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);

  if (noun.similar.length + noun.associated.length === 0) {
    return <p class="card none">{t('近い名詞は見つかりませんでした。', 'No related nouns were found.')}</p>;
  }
  // A browser remembers that a module failed to load, so only a reload tries again.
  if (loaded instanceof ApiError) return <Failure error={loaded} retry={() => location.reload()} />;
  return (
    <div class="card graph" ref={place}>
      {loaded ? <loaded.NounGraph root={noun} /> : <Loading />}
    </div>
  );
}
