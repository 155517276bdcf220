import { memo, type ReactElement } from 'react';
import {
  LINE_HEIGHT,
  type Mark,
  type Point,
  type Screen,
  type Sprite,
} from '../../core/python/screen';

const TEXT_ANCHORS = { left: 'start', center: 'middle', right: 'end' } as const;
/** Tk stands the bottom of the text on the turtle, so the baseline is this many ems higher. */
const DESCENT = 0.22;
const MARKS_IN_A_LAYER = 200;

type KeyedMark = readonly [key: number, mark: Mark];

/** A `Screen` changes in place, so its owner bumps `version` to have it drawn again. */
export function TurtleScreen({
  screen,
  version,
}: {
  screen: Screen;
  version: number;
}): ReactElement {
  const { left, bottom, right, top } = screen.frame;
  return (
    <svg
      role="img"
      aria-label={screen.title ? `Turtle drawing: ${screen.title.slice(0, 80)}` : 'Turtle drawing'}
      data-version={version}
      viewBox={`${left} ${-top} ${right - left} ${top - bottom}`}
      width="100%"
      height="100%"
      style={{ display: 'block', backgroundColor: screen.background }}
      strokeLinecap="round"
      strokeLinejoin="round"
      fillRule="evenodd"
    >
      {[...layersOf(screen.marks)].map(([key, marks]) => (
        <Layer key={key} marks={marks} />
      ))}
      {[...screen.sprites].map(([id, { at, heading, look }]) => (
        <TurtleShape key={id} at={at} heading={heading} look={look} />
      ))}
    </svg>
  );
}

/** Groups marks by age, so that React passes over a big drawing a layer at a time. */
function layersOf(marks: Screen['marks']): Map<number, KeyedMark[]> {
  const layers = new Map<number, KeyedMark[]>();
  for (const entry of marks) {
    const key = Math.floor(entry[0] / MARKS_IN_A_LAYER);
    const layer = layers.get(key);
    if (layer) layer.push(entry);
    else layers.set(key, [entry]);
  }
  return layers;
}

const Layer = memo(
  function Layer({ marks }: { marks: KeyedMark[] }) {
    return marks.map(([key, mark]) => <DrawnMark key={key} mark={mark} />);
  },
  (before, after) =>
    before.marks.length === after.marks.length &&
    before.marks.every(([, mark], index) => mark === after.marks[index][1]),
);

const DrawnMark = memo(function DrawnMark({ mark }: { mark: Mark }): ReactElement {
  switch (mark.kind) {
    case 'lines': {
      const path = mark.points.map((point) => (point.startsStroke ? 'M' : 'L') + pairOf(point));
      const { paint, width } = mark.ink;
      return <path d={path.join('')} fill="none" stroke={paint} strokeWidth={width} />;
    }
    case 'fill':
      return <polygon points={mark.points.map(pairOf).join(' ')} fill={mark.paint} />;
    case 'dot':
      return <circle cx={mark.at.x} cy={-mark.at.y} r={mark.diameter / 2} fill={mark.paint} />;
    case 'stamp':
      return <TurtleShape at={mark.at} heading={mark.heading} look={mark.look} />;
    case 'text':
      return <Writing {...mark} />;
  }
});

function Writing({ at, lines, align, paint, font }: Extract<Mark, { kind: 'text' }>): ReactElement {
  const { family, size, styles } = font;
  const decorations = [
    styles.includes('underline') ? 'underline' : '',
    styles.includes('overstrike') ? 'line-through' : '',
  ];
  return (
    <text
      fill={paint}
      textAnchor={TEXT_ANCHORS[align]}
      fontFamily={family}
      fontSize={size}
      fontWeight={styles.includes('bold') ? 'bold' : 'normal'}
      fontStyle={styles.includes('italic') ? 'italic' : 'normal'}
      style={{ whiteSpace: 'pre', textDecoration: decorations.join(' ').trim() }}
    >
      {lines.map((line, index) => (
        <tspan
          key={index}
          x={at.x}
          y={-at.y - size * (DESCENT + (lines.length - 1 - index) * LINE_HEIGHT)}
        >
          {line}
        </tspan>
      ))}
    </text>
  );
}

function TurtleShape({ at, heading, look }: Sprite): ReactElement {
  return (
    <g transform={`translate(${pairOf(at)}) rotate(${90 - heading})`}>
      {look.parts.map(({ points, fill, outline }, index) => (
        <polygon
          key={index}
          points={points.map(pairOf).join(' ')}
          fill={fill}
          stroke={outline}
          strokeWidth={look.outlineWidth}
        />
      ))}
    </g>
  );
}

/** SVG's y runs down the page. */
function pairOf({ x, y }: Point): string {
  return `${Math.round(x * 100) / 100},${Math.round(-y * 100) / 100}`;
}
