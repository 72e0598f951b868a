import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { nameOfKind } from '../parts/edge-kind.js';
import { radiusOf } from './lay-out.js';
import type { Edge, Network, Node, Point } from './network.js';

interface Props {
  network: Network;
  /** The noun to keep in view. */
  focus: string;
  selected: number;
  onNode(node: Node): void;
  onEdge(index: number): void;
}

const MARGIN = 8;
const HALF_HEIGHT = 18;
/** Below this the words would be hard to read, so the drawing scrolls instead. */
const LEAST_SCALE = 0.78;
const GREATEST_SCALE = 1.25;

function boundsOf({ nodes, edges }: Network) {
  const parts = [...nodes, ...edges];
  const xs = parts.flatMap((part) => [part.x - radiusOf(part) - MARGIN, part.x + radiusOf(part) + MARGIN]);
  const ys = parts.flatMap((part) => [part.y - HALF_HEIGHT - MARGIN, part.y + HALF_HEIGHT + MARGIN]);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** Nodes and labels are buttons over a picture of the edges, so they take the keyboard and the theme like any other. */
export function Drawing({ network, focus, selected, onNode, onEdge }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<DOMRectReadOnly>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => setRoom(target.getBoundingClientRect()));
    if (frame.current) observer.observe(frame.current, { box: 'border-box' });
    return () => observer.disconnect();
  }, []);

  const { left, top, width, height } = boundsOf(network);
  const fit = room ? Math.min((room.width - 2) / width, (room.height - 2) / height) : 1;
  const scale = Math.min(Math.max(fit, LEAST_SCALE), GREATEST_SCALE);
  const place = ({ x, y }: Point) => ({ x: (x - left) * scale, y: (y - top) * scale });
  const at = (point: Point) => ({ left: `${place(point).x}px`, top: `${place(point).y}px` });
  const pointOf = (lemma: string) => place(network.nodes.filter((node) => node.lemma === lemma)[0]);

  function curve(edge: Edge) {
    const [a, via, b] = [pointOf(edge.from), place(edge), pointOf(edge.to)];
    return `M${a.x} ${a.y}Q${2 * via.x - (a.x + b.x) / 2} ${2 * via.y - (a.y + b.y) / 2} ${b.x} ${b.y}`;
  }

  useLayoutEffect(() => {
    const { x, y } = pointOf(focus);
    if (room) frame.current?.scrollTo(x - room.width / 2, y - room.height / 2);
  }, [network, room]);

  return (
    <div class="frame" ref={frame}>
      {room && (
        <div class="drawing" style={{ width: `${width * scale}px`, height: `${height * scale}px`, '--scale': scale }}>
          <svg aria-hidden="true">
            {network.edges.map((edge, index) => (
              <g data-kind={edge.kind} data-selected={index === selected} onClick={() => onEdge(index)}>
                <path class="reach" d={curve(edge)} />
                <path d={curve(edge)} />
              </g>
            ))}
          </svg>
          {network.nodes.map((node) => (
            <button
              key={node.lemma}
              class="node"
              lang="ja"
              style={at(node)}
              data-kind={node.kind}
              aria-expanded={node.expanded}
              onClick={() => onNode(node)}
            >
              {node.lemma}
            </button>
          ))}
          {network.edges.map((edge, index) => (
            <button
              key={index}
              class="label"
              lang="ja"
              style={at(edge)}
              data-kind={edge.kind}
              aria-pressed={index === selected}
              aria-label={`${edge.from}・${edge.to}: ${edge.label ?? nameOfKind(edge.kind)}`}
              onClick={() => onEdge(index)}
            >
              {edge.label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
