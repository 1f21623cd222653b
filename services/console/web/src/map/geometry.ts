import type { DependencyName } from '@backstitch/operator-api';
import { getParticipantIndex, PARTICIPANTS } from './order-topology.ts';

/** `x` is a percentage of the map's width and `y` is in pixels, so the map narrows without scaling its text. */
export type Point = readonly [x: number, y: number];
/** A cubic Bézier curve. */
export type Edge = readonly [Point, Point, Point, Point];

export const MAP_HEIGHT = 372;
export const ROW_Y = { topics: 38, services: 186, providers: 334 };
const COLUMN_WIDTH = 100 / PARTICIPANTS.length;

const TOPIC_BOTTOM = ROW_Y.topics + 22;
const SERVICE_TOP = ROW_Y.services - 34;
const SERVICE_BOTTOM = ROW_Y.services + 34;

export const getColumnX = (service: string): number => (getParticipantIndex(service) + 0.5) * COLUMN_WIDTH;

function createEdge([fromX, fromY]: Point, [toX, toY]: Point): Edge {
  const middleY = (fromY + toY) / 2;
  return [
    [fromX, fromY],
    [fromX, middleY],
    [toX, middleY],
    [toX, toY],
  ];
}

export const getWriteEdge = (writer: string): Edge =>
  createEdge([getColumnX(writer), SERVICE_TOP], [getColumnX(writer), TOPIC_BOTTOM]);

export function getReadEdge(writer: string, reader: string): Edge {
  const distance = getParticipantIndex(reader) - getParticipantIndex(writer);
  const inset = (0.24 * COLUMN_WIDTH) / distance;
  return createEdge([getColumnX(writer) + inset, TOPIC_BOTTOM], [getColumnX(reader) - inset, SERVICE_TOP]);
}

const getProviderEdge = (caller: string): Edge =>
  createEdge([getColumnX(caller), SERVICE_BOTTOM], [getColumnX(caller), ROW_Y.providers - 22]);

const QUOTE_FROM_X = getColumnX('order') + 0.22 * COLUMN_WIDTH;
const QUOTE_TO_X = getColumnX('product') - 0.22 * COLUMN_WIDTH;

export const CALL_EDGES: Record<DependencyName, Edge> = {
  mailer: getProviderEdge('order'),
  recommender: getProviderEdge('product'),
  gateway: getProviderEdge('payment'),
  product: [
    [QUOTE_FROM_X, SERVICE_BOTTOM],
    [QUOTE_FROM_X, SERVICE_BOTTOM + 30],
    [QUOTE_TO_X, SERVICE_BOTTOM + 30],
    [QUOTE_TO_X, SERVICE_BOTTOM],
  ],
};

/** Evaluates the curve at the parameter `t`, from 0 to 1. */
export function getPointAt([a, b, c, d]: Edge, t: number): Point {
  const u = 1 - t;
  const interpolate = (axis: 0 | 1): number =>
    u ** 3 * a[axis] + 3 * u ** 2 * t * b[axis] + 3 * u * t ** 2 * c[axis] + t ** 3 * d[axis];
  return [interpolate(0), interpolate(1)];
}

export const toPosition = ([x, y]: Point): { left: string; top: string } => ({
  left: `${x}%`,
  top: `${y}px`,
});
