import { m, type TargetAndTransition } from 'framer-motion';
import type { ReactElement } from 'react';
import { formatNumber, formatSigned, shortened } from '../../core/format';
import { clamp } from '../../core/numbers';
import type { Turn } from '../../core/race/race';
import { Cursor, CURSOR_LENGTH } from './cursor';
import { squaresPath, type Layout } from './layout';
import { tinted, type Look } from './looks';

/** Below this, a move is over before its character could be seen. */
const SHORTEST_FLOURISH_S = 0.06;
/** An average letter, in ems. */
const LETTER_WIDTH = 0.56;

interface RunnerProps {
  layout: Layout;
  look: Look;
  lane: number;
  origin: number;
  position: number;
  tick: number;
  turn?: Turn;
  /** How long a move takes. At 0 nothing is animated. */
  seconds: number;
}

function flourishOf(turn?: Turn): TargetAndTransition {
  // Crouching on the start line also readies the animation code, so the first move is not late.
  if (!turn) return { scale: [1, 0.92, 1] };
  if (turn.step < 0) return { rotate: [0, -20, 13, -5, 0] };
  if (turn.step === 0) return { scale: [1, 0.9, 1] };
  if (/hop|leap|jump|bound/i.test(turn.move.name))
    return { scale: [1, turn.step > 3 ? 1.4 : 1.2, 1] };
  return { rotate: [0, 6, -6, 0] };
}

/** One racer in its lane: its trail, its cursor, and the name of its latest move. */
export function Runner({
  layout,
  look,
  lane,
  origin,
  position,
  tick,
  turn,
  seconds,
}: RunnerProps): ReactElement {
  const { x, cursorScale, laneHeight, square, em } = layout;
  const tip = x(position);
  const body = CURSOR_LENGTH * cursorScale;
  const glide = { duration: seconds, ease: seconds > 0.2 ? 'easeInOut' : 'linear' } as const;
  const hasFlourish = seconds >= SHORTEST_FLOURISH_S;
  const skid = laneHeight / 7;
  return (
    <g style={tinted(look.colour)} transform={`translate(0 ${layout.laneY(lane)})`}>
      {square === null ? (
        <m.line
          className="trail"
          x1={x(origin)}
          initial={false}
          animate={{ x2: Math.max(x(origin), tip - body) }}
          transition={glide}
        />
      ) : (
        <>
          <path
            className="squares-passed"
            d={squaresPath(layout, Math.min(origin, position), position)}
          />
          <rect
            className="squares-passed"
            x={tip - square / 2}
            y={-laneHeight / 2}
            width={square}
            height={laneHeight}
          />
        </>
      )}
      {turn && turn.step < 0 && (
        <path
          className="skid"
          d={`M${x(turn.from)} ${-skid}H${tip - body / 2}M${x(turn.from)} ${skid}H${tip - body / 2}`}
        />
      )}
      {turn?.stoppedByStart && (
        <path className="barrier" d={`M${layout.startLine} ${-laneHeight / 2}v${laneHeight}`} />
      )}
      <m.g initial={false} animate={{ x: tip }} transition={glide}>
        <g transform={`scale(${cursorScale})`}>
          {hasFlourish ? (
            <m.g key={tick} animate={flourishOf(turn)} transition={{ duration: seconds }}>
              <Cursor shape={look.shape} />
            </m.g>
          ) : (
            <Cursor shape={look.shape} />
          )}
          {turn?.step === 0 && (
            <text className="snore" x={-17} y={-9} fontSize={11}>
              z
              <tspan dy={-3} fontSize={15}>
                Z
              </tspan>
            </text>
          )}
        </g>
        {turn && (
          <MoveLabel
            turn={turn}
            em={em}
            body={body}
            roomAhead={layout.finishLine - tip}
            roomBehind={tip - body}
            roomToEdge={layout.width - tip}
          />
        )}
      </m.g>
    </g>
  );
}

type GhostProps = Pick<RunnerProps, 'layout' | 'look' | 'lane' | 'position' | 'seconds'>;

/** Where a racer would be under other rules. Off the ends of this course, its number still tells. */
export function Ghost({ layout, look, lane, position, seconds }: GhostProps): ReactElement {
  const tip = clamp(layout.x(position), layout.x(layout.lowest), layout.right);
  return (
    <g style={tinted(look.colour)} transform={`translate(0 ${layout.laneY(lane)})`}>
      <m.g initial={false} animate={{ x: tip }} transition={{ duration: seconds }}>
        <g className="ghost" transform={`scale(${layout.cursorScale})`}>
          <Cursor shape={look.shape} />
        </g>
        <text className="ghost-label" y={layout.laneHeight / 2 - 3}>
          {formatNumber(position)}
        </text>
      </m.g>
    </g>
  );
}

interface MoveLabelProps {
  turn: Turn;
  em: number;
  body: number;
  roomAhead: number;
  roomBehind: number;
  roomToEdge: number;
}

function MoveLabel({
  turn,
  em,
  body,
  roomAhead,
  roomBehind,
  roomToEdge,
}: MoveLabelProps): ReactElement {
  const gap = em * 0.7;
  const widthOf = (text: string): number => em * (text.length * LETTER_WIDTH + 1.4);
  const step = turn.step === 0 ? '' : ` ${formatSigned(turn.step)}`;
  // On a narrow course the name gives way, so that the label stays in the picture.
  const room = Math.max(roomToEdge, roomBehind) - gap - widthOf(step);
  const letters = clamp(Math.floor(room / (em * LETTER_WIDTH)), 4, 18);
  const named = shortened(turn.move.name, letters) + step;
  const stopped = `${named}, stopped by the start`;
  let text = named;
  if (turn.stoppedByStart)
    text = widthOf(stopped) + gap < roomAhead ? stopped : `${named}, stopped`;
  const width = widthOf(text);
  const fitsAhead = width + gap < roomAhead || roomToEdge > roomBehind;
  const left = fitsAhead ? gap : -body - gap - width;
  return (
    <g className="move-label">
      <rect x={left} y={-em * 0.9} width={width} height={em * 1.8} rx={em * 0.9} />
      <text x={left + width / 2}>{text}</text>
    </g>
  );
}
